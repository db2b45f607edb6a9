import type { Evaluation, Kind, StrictScores } from "../../evaluation/evaluation.js";
import { printable } from "../printable.js";
import { errorList } from "./error-list.js";
import { html, type Markup } from "./markup.js";
import { confidencePlots, intervalPlot, learningPlot, recallPlot } from "./plots.js";
import { REPORT_STYLE } from "./report-style.js";
import {
  abstentionTable,
  candidateTable,
  type Cell,
  confidenceTable,
  counted,
  decimal,
  intervalOf,
  learningTable,
  lenientTable,
  sections,
  strictTable,
  type Table,
  titled,
} from "./tables.js";

function cellContent(cell: Cell): Markup | string {
  return typeof cell === "object"
    ? html`${decimal(cell.value)} <small>${intervalOf(cell)}</small>`
    : printable(String(cell));
}

function tableSection({ title, head, rows, note }: Table, plots?: Markup, classes = ""): Markup | undefined {
  if (rows.length === 0) return undefined;
  const isPlotted = head.at(-1) === "F1";
  const rowOf = ([name = "", ...cells]: Cell[]): Markup => {
    const last = cells.at(-1);
    const figures = cells.map((cell) => html`<td>${cellContent(cell)}</td>`);
    const plot = isPlotted && html`<td>${typeof last === "object" && intervalPlot(last)}</td>`;
    return html`<tr>
      <th scope="row">${cellContent(name)}</th>
      ${figures}${plot}
    </tr>`;
  };
  return html`<section>
    <h2>${title}</h2>
    <div class="scroll">
      <table class="${isPlotted && "scores"} ${classes}">
        <thead>
          <tr>
            ${head.map((name) => html`<th scope="col">${name}</th>`)}${isPlotted && html`<td></td>`}
          </tr>
        </thead>
        <tbody>
          ${rows.map(rowOf)}
        </tbody>
      </table>
    </div>
    ${note && html`<p class="note">${note}</p>`} ${plots && html`<div class="plots">${plots}</div>`}
  </section>`;
}

function headline([kind, { f1, gold, predicted }]: [Kind, StrictScores]): Markup {
  return html`<div>
    <dt>${titled(kind)} F1</dt>
    <dd>${cellContent(gold + predicted > 0 ? f1 : "–")}</dd>
  </div>`;
}

/** A report in one file, which runs no script and asks for nothing. It quotes the documents round each error. */
export function evaluationHtml(evaluation: Evaluation): string {
  const {
    schema,
    documents,
    errors,
    warnings,
    strict,
    lenient,
    candidates,
    confidence,
    learningCurve = [],
  } = evaluation;
  const title = schema === undefined ? "Evaluation" : `Evaluation of ${printable(schema)}`;
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>${title}</title>
        ${REPORT_STYLE}
      </head>
      <body>
        <h1>${title}</h1>
        <p class="note">
          ${counted(documents, "document")}, <a href="#errors">${counted(errors.length, "error")}</a>. Scores are strict
          unless called lenient. Beside each is its 95% interval, from resampling documents.
        </p>
        <dl>${sections(strict).map(headline)}</dl>
        ${warnings.map((warning) => html`<p class="warning">${printable(warning)}</p>`)}
        ${sections(strict).map(([kind, scores]) => tableSection(strictTable(kind, scores), undefined, `pooled ${kind}`))}
        ${lenient && tableSection(lenientTable(lenient))}
        ${candidates && [tableSection(candidateTable(candidates), recallPlot(candidates)), tableSection(abstentionTable(candidates))]}
        ${tableSection(confidenceTable(confidence), confidencePlots(confidence))}
        ${tableSection(learningTable(learningCurve), learningPlot(learningCurve))}
        <section id="errors">
          <h2>Errors</h2>
          <p class="note">A wrong finding was predicted and is not in the gold. A missed one is in the gold alone.</p>
          ${sections(strict).map(([kind]) => errorList(kind, errors))}
        </section>
      </body>
    </html>`.source;
}
