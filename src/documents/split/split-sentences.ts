import type { Document } from "../../core/record.js";
import type { Passage } from "../passage.js";
import { cutPassage } from "./cut-passage.js";
import { wholeSentences } from "./whole-sentences.js";

export const SENTENCE_LIMIT = 1500;

/**
 * Sentences, headings and list items, in order and disjoint. They cover everything but white space and speaker tags,
 * and never cross one of `document.turns`. A sentence longer than `SENTENCE_LIMIT` is cut at clause boundaries.
 */
export function splitSentences(document: Document): Passage[] {
  return wholeSentences(document).flatMap((sentence) => cutPassage(document.text, sentence, [SENTENCE_LIMIT]));
}
