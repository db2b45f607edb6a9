import type { Document } from "../../core/record.js";
import { byPosition, type Range } from "../../core/span.js";
import { withoutFinalTag } from "../../core/turns.js";
import type { Passage } from "../passage.js";
import { findBlocks } from "./find-blocks.js";
import { Outline } from "./outline.js";
import { sentenceRanges } from "./sentence-ranges.js";

/** Every sentence with its context, however long it is. */
export function wholeSentences(document: Document): Passage[] {
  const { text } = document;
  const passages: Passage[] = [];
  let block = 0;
  for (const { speaker, ...stretch } of stretchesOf(document)) {
    const outline = new Outline(text, speaker !== undefined);
    const blocks = findBlocks(text, stretch);
    for (const [index, range] of blocks.entries()) {
      const sentences = sentenceRanges(text, range);
      const { leadIns, heading } = outline.enter(sentences, blocks[index + 1]);
      for (const { start, end } of sentences) {
        const passage: Passage = { start, end, leadIns, block };
        if (heading) passage.heading = heading;
        if (speaker !== undefined) passage.speaker = speaker;
        passages.push(passage);
      }
      block++;
    }
  }
  return passages;
}

/** The turns and the text between them, less the tags. Turns may come from a user's file, unsorted or overlapping. */
function* stretchesOf({ text, turns = [] }: Document): Generator<Range & { speaker?: string }> {
  let reached = 0;
  for (const turn of turns.toSorted(byPosition)) {
    const start = Math.max(reached, turn.start);
    const end = Math.min(text.length, turn.end);
    if (start >= end) continue;
    yield { start: reached, end: reached + withoutFinalTag(text.slice(reached, start)).length };
    yield { start, end, speaker: turn.speaker };
    reached = end;
  }
  yield { start: reached, end: text.length };
}
