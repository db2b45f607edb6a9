import { Kind } from "./characters.js";
import { type Folded, Gap, isAt } from "./fold.js";

/** Whether a quote may start or end at a place. A `weak` edge serves when no clear one does. */
export type Edge = "clear" | "weak" | "none";

/** Ending before the "t" of "can't" would reverse the sense. */
const NEGATION = /(?<=n.)t(?!\p{L})/iuy;
const AFTER_HYPHEN = /(?<=[\p{L}\p{N}][-‐‑])|(?<=\p{Nd}[:/])\p{Nd}/uy;
/** "10|mg", "USD|500", and an Arabic or Hebrew word after a particle that is written onto it. */
const JOINED_WORD =
  /(?<=\p{Nd})\p{Ll}|(?<=\p{L}{3})\p{Nd}|\p{No}|(?<=(?<![\p{L}\p{M}])(?:[وفبلكובלהמשכ]\p{M}*){1,2})\p{L}/uy;

const SEGMENTER = new Intl.Segmenter("und", { granularity: "word" });
const SEGMENTER_CONTEXT = 8;

/** The edge before a unit of the key. */
export function edgeAt(folded: Folded, unit: number): Edge {
  const { text, starts, kinds, gaps } = folded;
  if (unit === 0 || unit === folded.key.length) return "clear";
  const gap = gaps[unit]!;
  const offset = starts[unit]!;
  if (gap === Gap.inside) return "none";
  if (gap === Gap.tight && isAt(NEGATION, text, offset)) return "none";
  if (gap > Gap.soft) return isAt(AFTER_HYPHEN, text, offset) ? "weak" : "clear";
  if (kinds[unit] === Kind.unspaced && kinds[unit - 1] === Kind.unspaced) return dictionaryEdge(text, offset);
  if (startsWord(folded, unit)) return "clear";
  return isAt(JOINED_WORD, text, offset) ? "weak" : "none";
}

/** Each character of an unspaced script counts as a word. */
export function startsWord({ key, kinds, gaps }: Folded, unit: number): boolean {
  if (unit === 0 || unit === key.length || gaps[unit]! > Gap.soft) return true;
  return gaps[unit] !== Gap.inside && (kinds[unit]! >= Kind.unspaced || kinds[unit - 1]! >= Kind.unspaced);
}

/** The dictionary does not know most names, so it only ranks places, and rules none out. */
function dictionaryEdge(text: string, offset: number): Edge {
  const start = Math.max(0, offset - SEGMENTER_CONTEXT);
  const segments = SEGMENTER.segment(text.slice(start, offset + SEGMENTER_CONTEXT));
  return segments.containing(offset - start)?.index === offset - start ? "clear" : "weak";
}
