import type { DocumentRecord, Value } from "../../core/record.js";
import type { Schema } from "../../core/schema.js";
import { printable } from "../printable.js";
import { paint, type TableStyle } from "./style.js";
import { wrap } from "./wrap.js";

function cellsOf({ variable, speaker, value, confidence, evidence }: Value): string[] {
  const name = speaker === undefined ? variable : `${variable} (${speaker})`;
  return [name, String(value ?? "not stated"), confidence?.toFixed(2) ?? "", String(evidence[0]?.page ?? "")].map(
    printable,
  );
}

/** A row for each value, with its evidence in full below it, and then the variables that have no answer. */
export function valueLines({ values = [], pages }: DocumentRecord, schema: Schema, style: TableStyle): string[] {
  const head = ["Variable", "Value", "Confidence", pages ? "Page" : ""];
  const rows = values.map(cellsOf);
  const widths = head.map((title, column) =>
    rows.reduce((widest, row) => Math.max(widest, Math.min(row[column]!.length, 50)), title.length),
  );
  const padded = (cells: string[]): string[] => cells.map((cell, column) => cell.padEnd(widths[column]!));
  const lines = values.flatMap(({ evidence, context, reason }, index) => {
    const [name, value, ...rest] = padded(rows[index]!);
    const quotes = evidence.map(({ quote }) => `“${quote}”`).join(" … ");
    return [
      `  ${[paint(style, "bold", name!), paint(style, "cyan", value!), ...rest].join("  ")}`.trimEnd(),
      ...wrap([context && `[${context}]`, quotes, reason].filter(Boolean).join(" "), 6, style.width),
    ];
  });
  const answered = new Set(values.map(({ variable }) => variable));
  const silent = schema.variables.map(({ name }) => name).filter((name) => !answered.has(name));
  return [
    ...(lines.length > 0 ? [paint(style, "dim", `  ${padded(head).join("  ").trimEnd()}`), ...lines] : []),
    ...(silent.length > 0
      ? wrap(`No answer found: ${silent.join(", ")}.`, 2, style.width).map((line) => paint(style, "dim", line))
      : []),
  ];
}
