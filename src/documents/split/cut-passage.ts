import { lengthOf, type Range } from "../../core/span.js";
import type { Passage } from "../passage.js";
import { cutAtClauses } from "./cut-at-clauses.js";
import { inlineLeadIn } from "./lead-in.js";

/** Cuts a sentence to each limit in turn. The pieces of an inline list get the sentence's opening as a lead-in. */
export function cutPassage(text: string, sentence: Passage, limits: number[]): Passage[] {
  if (limits.every((limit) => lengthOf(sentence) <= limit)) return [sentence];
  const opening = inlineLeadIn(text, sentence);
  return limits
    .reduce<Range[]>((pieces, limit) => pieces.flatMap((piece) => cutAtClauses(text, piece, limit)), [sentence])
    .map((piece) => ({
      ...sentence,
      ...piece,
      leadIns: opening && opening.end <= piece.start ? [...sentence.leadIns, opening] : sentence.leadIns,
    }));
}
