import type { Range } from "../span.js";
import { alignWords, type Pair } from "./align-words.js";
import { Kind } from "./characters.js";
import { type Folded, Gap } from "./fold.js";
import type { GramIndex } from "./gram-index.js";
import { likelyWindows } from "./likely-windows.js";
import type { Place } from "./place.js";
import { withPunctuation } from "./with-punctuation.js";
import { isClitic, mayBeName, type Word, wordsIn } from "./words.js";

/** The least share of the quote, and of the text that it is grounded on, that the two must have in common. */
const QUOTE_SHARE = 0.7;
const TEXT_SHARE = 0.55;
/** Aligning is quadratic in the quote's length. */
const MAX_WORDS = 2000;

/** The places in `scope` that best share the quote's words in order, if any shares enough. In text order. */
export function similarWords(source: Folded, index: GramIndex, quote: Folded, scope: Range): Place[] {
  const wanted = wordsIn(quote, { start: 0, end: quote.key.length });
  if (wanted.length > MAX_WORDS) return [];
  const chains = likelyWindows(index, quote.key, scope).flatMap((window) => {
    const words = wordsIn(source, window);
    return alignWords(wanted, words).map((last) => ({ words, last }));
  });
  const topScore = chains.reduce((top, { last }) => Math.max(top, last.score), 0);
  const widen = withPunctuation(source, quote);
  const places: Place[] = [];
  for (const { words, last } of chains) {
    if (last.score < topScore - 1e-6) continue;
    const pairs = pairsUpTo(last);
    if (!sharesEnough(quote, wanted, words, pairs)) continue;
    const first = pairs[0]!;
    const from = counterpart(source, words, first.found, wanted.slice(0, first.quoted), -1);
    const tail = wanted.slice(last.quoted + 1).filter((word) => !isClitic(quote, word));
    const to = counterpart(source, words, last.found, tail, 1);
    const offsets = widen({ start: words[from]!.start, end: words[to]!.end });
    if (offsets.start >= (places.at(-1)?.end ?? 0)) places.push({ ...offsets, match: "loose", cost: 0 });
  }
  return places;
}

function pairsUpTo(last: Pair): Pair[] {
  const pairs: Pair[] = [];
  for (let pair: Pair | undefined = last; pair; pair = pair.previous) pairs.push(pair);
  return pairs.reverse();
}

/** A name that is missing counts double, since "Brask Holdings Limited" is not "Quenby Holdings Limited". */
function sharesEnough(quote: Folded, wanted: Word[], words: Word[], pairs: Pair[]): boolean {
  if (pairs.length === 1 && wanted.some((word, at) => at !== pairs[0]!.quoted && !isClitic(quote, word))) return false;
  const likenesses = new Map(pairs.map(({ quoted, likeness }) => [quoted, likeness]));
  let shared = 0;
  let missing = 0;
  for (const [quoted, word] of wanted.entries()) {
    const likeness = likenesses.get(quoted) ?? 0;
    shared += likeness * word.weight;
    missing += (1 - likeness) * word.weight * (mayBeName(quote, word) ? 2 : 1);
  }
  const covered = words.slice(pairs[0]!.found, pairs.at(-1)!.found + 1).reduce((sum, word) => sum + word.weight, 0);
  return shared > QUOTE_SHARE * (shared + missing) && shared >= TEXT_SHARE * covered;
}

/**
 * The index of the word at which a match ends, given the quote's unmatched words beyond `edge`. They are taken for
 * changed words, and not added ones, if a number faces a number, a word faces itself with a prefix ("unable"), or as
 * many words of the text complete the clause.
 */
function counterpart(source: Folded, words: Word[], edge: number, unmatched: Word[], step: 1 | -1): number {
  const endsClause = (at: number): boolean => {
    const unit = step > 0 ? words[at]!.end : words[at]!.start;
    if (unit === 0 || unit === source.key.length || source.gaps[unit] === Gap.stop) return true;
    return source.text.slice(source.ends[unit - 1], source.starts[unit]).includes("\n");
  };
  const far = edge + step * unmatched.length;
  if (far === edge || !words[far]) return edge;
  for (let at = edge; at !== far; at += step) if (endsClause(at)) return edge;
  const areNumbers = source.kinds[words[far].start] === Kind.digit && unmatched.some(({ bare }) => /\d/.test(bare));
  const isPrefixed = unmatched.some(({ bare }) => bare.length > 3 && words[far]!.bare.endsWith(bare));
  return areNumbers || isPrefixed || endsClause(far) ? far : edge;
}
