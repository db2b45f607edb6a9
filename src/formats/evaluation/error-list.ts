import { groupBy } from "../../core/lists.js";
import type { ErrorInContext, Kind } from "../../evaluation/evaluation.js";
import { printable } from "../printable.js";
import { html, type Markup } from "./markup.js";
import { titled } from "./tables.js";

function errorItem({ document, result, summary, confidence, context }: ErrorInContext): Markup {
  const pieces = context.map(({ text, marked }) => (marked ? html`<mark>${printable(text)}</mark>` : printable(text)));
  const place = printable(document) + (confidence === undefined ? "" : ` · confidence ${confidence.toFixed(2)}`);
  return html`<li class="${result}">
    <p><b>${titled(result)}</b> <bdi>${printable(summary)}</bdi> <small>${place}</small></p>
    ${pieces.length > 0 && html`<blockquote dir="auto">${pieces}</blockquote>`}
  </li>`;
}

/** Every error of one kind, folded by type with the commonest first, so that a browser lays out only what is opened. */
export function errorList(kind: Kind, errors: readonly ErrorInContext[]): Markup | undefined {
  const types = groupBy(
    errors.filter((error) => error.kind === kind),
    ({ type }) => type,
  );
  if (types.size === 0) return undefined;
  const groups = [...types]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([type, same]) => {
      const wrong = same.filter(({ result }) => result === "wrong").length;
      return html`<details>
        <summary>${printable(type)} <small>${wrong} wrong, ${same.length - wrong} missed</small></summary>
        <ul>
          ${same.map(errorItem)}
        </ul>
      </details>`;
    });
  return html`<h3>${titled(kind)}</h3>
    ${groups}`;
}
