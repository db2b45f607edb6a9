import { areAlike, type Word } from "./words.js";

/** A word of the quote matched to a word of the text, by their indices, after the pairs that `previous` leads through. */
export interface Pair {
  quoted: number;
  found: number;
  /** 1 for the same word, less for a like one. */
  likeness: number;
  /** The weight of all the matched words so far, less the cost of the text's words that were passed over. */
  score: number;
  previous: Pair | undefined;
}

const ALIKE = 0.7;
const SKIP_COST = 1.4;

/**
 * A local alignment of words. It gives, for each word of the text, the best chain of pairs that ends there, if no
 * earlier chain is still better. Time is the product of the two lengths.
 */
export function alignWords(quote: Word[], text: Word[]): Pair[] {
  const likenesses = new Map<string, number[]>();
  /** `best[n]` is the best chain within the first `n` words of the quote. */
  const best = Array.from<Pair | undefined>({ length: quote.length + 1 });
  const chains: Pair[] = [];
  for (const [found, { bare }] of text.entries()) {
    const row =
      likenesses.get(bare) ?? quote.map((word) => (word.bare === bare ? 1 : ALIKE * +areAlike(word.bare, bare)));
    likenesses.set(bare, row);
    let diagonal: Pair | undefined;
    for (let quoted = 0; quoted < quote.length; quoted++) {
      const [left, above] = [best[quoted], best[quoted + 1]];
      let winner = scoreAt(left, found) > scoreAt(above, found) ? left : above;
      const likeness = row[quoted]!;
      if (likeness > 0) {
        const carried = scoreAt(diagonal, found - 1);
        const score = carried + likeness * quote[quoted]!.weight;
        const previous = carried > 0 ? diagonal : undefined;
        if (score >= scoreAt(winner, found)) winner = { quoted, found, likeness, score, previous };
      }
      best[quoted + 1] = winner;
      diagonal = above;
    }
    const chain = best.at(-1);
    if (chain?.found === found) chains.push(chain);
  }
  return chains;
}

function scoreAt(chain: Pair | undefined, found: number): number {
  return chain ? Math.max(0, chain.score - SKIP_COST * (found - chain.found)) : 0;
}
