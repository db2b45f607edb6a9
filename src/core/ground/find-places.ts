import type { Range } from "../span.js";
import { countBelow, fold, type Folded, toUnits } from "./fold.js";
import type { GramIndex } from "./gram-index.js";
import type { Place } from "./place.js";
import { sameLetters } from "./same-letters.js";
import { similarWords } from "./similar-words.js";

const ELLIPSIS = /[[(]?(?:…+|\.(?: ?\.){2,})[\])]?/;
/** The most characters that an ellipsis may stand for. */
const MAX_OMISSION = 1000;

/** Everywhere in `within` that a quote fits, in text order. There are loose places only if there is no exact one. */
export function findPlaces(source: Folded, index: GramIndex, quote: string, within: Range): Place[] {
  const scope = toUnits(source, within);
  const whole = fold(quote.trim());
  if (whole.key === "" || scope.start >= scope.end) return [];

  const search = (part: Folded): Place[] => {
    const same = sameLetters(source, index, part, scope);
    const exact = same.filter(({ match }) => match === "exact");
    if (same.length > 0) return exact.length > 0 ? exact : same;
    const pieces = part.text.split(ELLIPSIS).filter((piece) => /[\p{L}\p{N}]/u.test(piece));
    if (pieces.length < 2) return similarWords(source, index, part, scope);
    const folded = pieces.map((piece) => fold(piece.trim())).filter(({ key }) => key !== "");
    return folded.length > 0 ? folded.map(search).reduce(bridge) : [];
  };
  return search(whole).map(({ start, end, match, cost }) => ({
    start: Math.max(start, within.start),
    end: Math.min(end, within.end),
    match,
    cost,
  }));
}

/** The shortest stretches that run from one of `heads` over an omission to one of `tails`. */
function bridge(heads: Place[], tails: Place[]): Place[] {
  const tailStarts = tails.map(({ start }) => start);
  const byTail = new Map<Place, Place>();
  for (const { start, end } of heads) {
    const tail = tails[countBelow(tailStarts, end)];
    if (tail && tail.start - end <= MAX_OMISSION) byTail.set(tail, { start, end: tail.end, match: "loose", cost: 0 });
  }
  return [...byTail.values()];
}
