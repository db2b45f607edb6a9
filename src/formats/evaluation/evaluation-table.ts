import type { Evaluation } from "../../evaluation/evaluation.js";
import { printable } from "../printable.js";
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
} from "./tables.js";

function cellText(cell: Cell): string {
  return typeof cell === "object" ? `${decimal(cell.value)} (${intervalOf(cell)})` : printable(String(cell));
}

function tableText({ title, head, rows, note }: Table): string {
  const cells = [head, ...rows.map((row) => row.map(cellText))];
  const widths = head.map((_, column) => cells.reduce((widest, row) => Math.max(widest, row[column]!.length), 0));
  const lines = cells.map((row) =>
    row.map((cell, column) => (column === 0 ? cell.padEnd(widths[0]!) : cell.padStart(widths[column]!))).join("  "),
  );
  return [title, ...lines, ...(note ? [note] : [])].join("\n  ");
}

/** The figures as plain text, ending in a newline. Warnings come last, where they stay on the screen. */
export function evaluationTable(evaluation: Evaluation): string {
  const { documents, errors, warnings, strict, lenient, candidates, confidence, learningCurve = [] } = evaluation;
  const tables = [
    ...sections(strict).map(([kind, scores]) => strictTable(kind, scores)),
    ...(lenient ? [lenientTable(lenient)] : []),
    ...(candidates ? [candidateTable(candidates), abstentionTable(candidates)] : []),
    confidenceTable(confidence),
    learningTable(learningCurve),
  ];
  const summary = `${counted(documents, "document")}, ${counted(errors.length, "error")}. 95% intervals are in brackets.`;
  const footer = [summary, ...warnings.map((warning) => `Warning: ${printable(warning)}`)].join("\n");
  return `${[...tables.filter(({ rows }) => rows.length > 0).map(tableText), footer].join("\n\n")}\n`;
}
