import type { DocumentRecord } from "../../core/record.js";
import type { Schema } from "../../core/schema.js";
import { printable } from "../printable.js";
import { structureLines } from "./structure-lines.js";
import { paint, type TableStyle } from "./style.js";
import { valueLines } from "./value-lines.js";
import { wrap } from "./wrap.js";

/** One document's findings for a person to read, followed by an empty line. */
export function recordTable(record: DocumentRecord, schema: Schema, style: TableStyle): string {
  const sections = [valueLines(record, schema, style), ...structureLines(record, schema, style)].filter(
    ({ length }) => length > 0,
  );
  const problems = (record.problems ?? []).flatMap(({ message }) => wrap(`Problem: ${message}`, 2, style.width));
  const body = sections.length > 0 ? sections.map((lines) => lines.join("\n")).join("\n\n") : "  Nothing found.";
  return `${[paint(style, "bold", printable(record.id)), body, ...problems].join("\n")}\n\n`;
}

/** Says which findings rest on the schema's wording alone. */
export function suggestionsNote(unlearnt: readonly string[], isAll: boolean, style: TableStyle): string {
  if (unlearnt.length === 0) return "";
  const subject = isAll
    ? "This schema has no examples, so these answers"
    : `There are no examples of ${unlearnt.join(", ")}, so their answers`;
  return `${wrap(`${subject} are suggestions to review. Check each against its quote. To improve them, pass corrected records with --examples.`, 0, style.width).join("\n")}\n`;
}
