import { groupBy, packRuns } from "../../core/lists.js";
import type { Document } from "../../core/record.js";
import { firstEndingAfter, type Range } from "../../core/span.js";
import { findWords } from "../../core/words.js";
import { splitSentences } from "../../documents/split/split-sentences.js";
import type { Sequence } from "../../models/transformer/tokenizer.js";
import type { Transformer } from "../../models/transformer/transformer.js";
import type { Node } from "./layout.js";

export interface Word extends Range {
  text: string;
  sentence: number;
  block: number;
  speaker?: string;
}

/** Consecutive words that the encoder reads at once. Its rows are an opening mark, the words, and a closing mark. */
export interface Window {
  /** The index of its first word. */
  offset: number;
  length: number;
  sequence: Sequence;
}

export interface WordedText {
  words: Word[];
  windows: Window[];
}

/** Sentences of one paragraph are read together up to this many tokens: they give each other context, and run faster. */
const WINDOW_TOKENS = 160;

export async function toWordedText(document: Document, { tokenizer, recipe }: Transformer): Promise<WordedText> {
  const { text } = document;
  const words = splitSentences(document).flatMap((passage, sentence) =>
    findWords(text, passage).map(({ start, end }) => ({
      start,
      end,
      text: text.slice(start, end),
      sentence,
      block: passage.block,
      speaker: passage.speaker,
    })),
  );
  const room = recipe.architecture.context - 2;
  // A word's vector is its first token's, so one that would not fit the context loses nothing that is used.
  const pieces = (await tokenizer.encodeWords(text, words)).map((ids) => ids.slice(0, room));
  const tokensIn = (run: readonly number[]): number => run.reduce((count, word) => count + pieces[word]!.length, 0);
  const sentences = [...groupBy(words.keys(), (word) => words[word]!.sentence).values()].flatMap((run) =>
    packRuns(run, room, (word) => pieces[word]!.length),
  );
  const runs = [...groupBy(sentences, (run) => words[run[0]!]!.block).values()].flatMap((block) =>
    packRuns(block, Math.min(WINDOW_TOKENS, room), tokensIn).map((packed) => packed.flat()),
  );
  const windows = runs.map((run) => {
    const { ids } = tokenizer.single(run.flatMap((word) => pieces[word]!));
    const rows = [0, 1];
    for (const word of run) rows.push(rows.at(-1)! + pieces[word]!.length);
    return { offset: run[0]!, length: run.length, sequence: { ids, rows } };
  });
  return { words, windows };
}

/** The node of the words that a range touches, as far as its first window goes, or nothing if it touches none. */
export function nodeAt({ words, windows }: WordedText, { start, end }: Range, type: number): Node | undefined {
  const first = firstEndingAfter(words, start);
  let last = firstEndingAfter(words, end - 1);
  if (last === words.length || words[last]!.start >= end) last--;
  if (last < first) return undefined;
  const { offset, length } = windows[windowOf(windows, first)]!;
  return { type, first, last: Math.min(last, offset + length - 1) };
}

export function windowOf(windows: readonly Window[], word: number): number {
  let [low, high] = [0, windows.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if (windows[middle]!.offset <= word) low = middle;
    else high = middle - 1;
  }
  return low;
}
