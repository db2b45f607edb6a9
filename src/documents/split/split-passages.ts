import { type Document, EVIDENCE_LIMIT } from "../../core/record.js";
import type { Passage } from "../passage.js";
import { cutPassage } from "./cut-passage.js";
import { SENTENCE_LIMIT } from "./split-sentences.js";
import { wholeSentences } from "./whole-sentences.js";

/**
 * The passages of `splitSentences`, with each one longer than `maxLength` cut at its best clause boundaries.
 * By default any passage is short enough to quote as evidence.
 */
export function splitPassages(
  document: Document,
  { maxLength = EVIDENCE_LIMIT }: { maxLength?: number } = {},
): Passage[] {
  return wholeSentences(document).flatMap((sentence) =>
    cutPassage(document.text, sentence, [SENTENCE_LIMIT, maxLength]),
  );
}
