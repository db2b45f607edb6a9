import { maxBy, packRuns } from "../../core/lists.js";
import { logit, sigmoid, softmaxOf } from "../../core/numbers.js";
import type { Range } from "../../core/span.js";
import { findWords } from "../../core/words.js";
import { type Matrix, rowOf } from "../graph/tensor.js";
import type { Transformer } from "../transformer/transformer.js";
import { roomBeside } from "./room-beside.js";

export interface Question {
  question: string;
  /** The stretch of the text in which to look. */
  within: Range;
}

export interface Answer extends Range {
  /** Shared with every other span and with "no answer". */
  probability: number;
}

/**
 * The chance that an answer is a fair one. A model that was taught to refuse near misses gives loosely worded questions
 * little probability even when it points to the right words, and spreads it over spans that differ by a word.
 */
export function chanceOf({ probability }: Answer): number {
  return sigmoid(logit(Math.sqrt(probability)) + 1.5);
}

const MOST_ANSWER_WORDS = 30;

/** Row 0 stands for "no answer". Then each word has two rows: its first token and its last. */
function bestSpan(bounds: Matrix, words: readonly Range[]): Answer {
  const chances = (side: number): number[] =>
    softmaxOf([rowOf(bounds, 0)[side]!, ...words.map((_, word) => rowOf(bounds, 1 + 2 * word + side)[side]!)]).slice(1);
  const [starts, ends] = [chances(0), chances(1)];
  let best: Answer = { ...words[0]!, probability: 0 };
  for (const [first, { start }] of words.entries()) {
    for (let last = first; last < Math.min(words.length, first + MOST_ANSWER_WORDS); last++) {
      const probability = starts[first]! * ends[last]!;
      if (probability > best.probability) best = { start, end: words[last]!.end, probability };
    }
  }
  return best;
}

/** The likeliest answer to each question, however unlikely, in whole words of `text`. */
export async function answer(
  model: Transformer,
  text: string,
  questions: readonly Question[],
): Promise<(Answer | undefined)[]> {
  const { tokenizer } = model;
  const asked = await tokenizer.encode(questions.map(({ question }) => question));
  const readings = [];
  for (const [index, { question, within }] of questions.entries()) {
    const words = findWords(text, within);
    const pieces = await tokenizer.encodeWords(text, words);
    const room = roomBeside(model, asked[index]!, question);
    // A word with more tokens than there is room for is read in parts, each of which stands for all of it.
    const parts = words.flatMap((word, place) => packRuns(pieces[place]!, room).map((ids) => ({ word, ids })));
    readings.push(
      packRuns(parts, room, ({ ids }) => ids.length).map((window) => {
        const passage = window.flatMap(({ ids }) => ids);
        const sequence = tokenizer.pair(asked[index]!, passage);
        let next = sequence.ids.length - 1 - passage.length;
        const rows = [0, ...window.flatMap(({ ids }) => [next, (next += ids.length) - 1])];
        return { words: window.map(({ word }) => word), sequence: { ...sequence, rows } };
      }),
    );
  }
  const outputs = await model.runGroups(readings.map((windows) => windows.map(({ sequence }) => sequence)));
  return readings.map((windows, index) => {
    const answers = windows.map(({ words }, window) => bestSpan(outputs[index]![window]!["answerBounds"]!, words));
    return maxBy(answers, ({ probability }) => probability);
  });
}
