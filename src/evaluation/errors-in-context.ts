import type { Outcome } from "../core/metrics/outcome.js";
import type { Document } from "../core/record.js";
import { byPosition, type Range } from "../core/span.js";
import type { ErrorInContext, Kind, Piece } from "./evaluation.js";

/** Characters shown on each side of a span. */
const MARGIN = 80;

function merged(ranges: readonly Range[]): Range[] {
  const runs: Range[] = [];
  for (const { start, end } of ranges.toSorted(byPosition)) {
    const last = runs.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else runs.push({ start, end });
  }
  return runs;
}

/** The text between two marks, or a mark and an end of the document. A long stretch is cut at spaces if it has any. */
function gapText(text: string, { start, end }: Range): string {
  if (end - start <= 2 * MARGIN) return text.slice(start, end);
  const head = start === 0 ? "" : text.slice(start, start + MARGIN).replace(/(?<=\S)\s+\S*$/, "");
  const tail = end === text.length ? "" : text.slice(end - MARGIN, end).replace(/^\S*\s+(?=\S)/, "");
  return [head, "…", tail]
    .filter(Boolean)
    .join(" ")
    .replace(/\p{Surrogate}/gu, "");
}

function contextOf(text: string, marks: readonly Range[]): Piece[] {
  const pieces = marks.flatMap(({ start, end }, index) => [
    { text: index === 0 ? gapText(text, { start: 0, end: start }) : "", marked: false },
    { text: text.slice(start, end), marked: true },
    { text: gapText(text, { start: end, end: marks[index + 1]?.start ?? text.length }), marked: false },
  ]);
  return pieces.filter((piece) => piece.text !== "");
}

/** One document's errors in text order. A lone mention that is an error is not listed again as an entity. */
export function errorsInContext({ id, text }: Document, outcomes: readonly [Kind, Outcome[]][]): ErrorInContext[] {
  const errors = outcomes.flatMap(([kind, list]) =>
    list.flatMap(({ result, ...item }) => (result === "right" ? [] : { kind, result, ...item })),
  );
  const faultyMentions = new Set(errors.flatMap(({ kind, ranges }) => (kind === "mentions" ? ranges : [])));
  return errors
    .filter(({ kind, ranges }) => !(kind === "entities" && ranges.length === 1 && faultyMentions.has(ranges[0]!)))
    .map(({ ranges, ...error }) => {
      const marks = merged(ranges);
      return { document: id, ...error, start: marks[0]?.start, context: contextOf(text, marks) };
    })
    .sort((a, b) => (a.start ?? text.length) - (b.start ?? text.length));
}
