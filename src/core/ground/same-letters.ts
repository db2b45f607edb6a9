import type { Range } from "../span.js";
import { Kind } from "./characters.js";
import { type Folded, Gap } from "./fold.js";
import type { GramIndex } from "./gram-index.js";
import { COST, type Place } from "./place.js";
import { withPunctuation } from "./with-punctuation.js";
import { edgeAt } from "./word-edges.js";

/** Short words turn up by chance across a space ("Anna" in "gave Ann a car"), so only a ligature excuses one. */
const MAY_BE_RESPACED = /.{5}|f[ifl]/;
/** The places of a longer key may not overlap, or periodic text would take quadratic time. */
const MAX_OVERLAPPING = 32;

/** The places in `scope` that have the quote's key, in text order. Those with other punctuation are loose. */
export function sameLetters(source: Folded, index: GramIndex, quote: Folded, scope: Range): Place[] {
  const widen = withPunctuation(source, quote);
  const places: Place[] = [];
  let resume = 0;
  for (const start of index.candidates(quote.key, scope)) {
    if (start < resume || !source.key.startsWith(quote.key, start)) continue;
    const end = start + quote.key.length;
    const first = edgeAt(source, start);
    const last = first === "none" ? first : edgeAt(source, end);
    const fit = last !== "none" && compareGaps(source, quote, start);
    if (!fit) continue;
    if (quote.key.length > MAX_OVERLAPPING) resume = end;
    const offsets = widen({ start, end });
    const folded = source.text.slice(offsets.start, offsets.end) === quote.text ? 0 : COST.folded;
    const weak = first === "weak" || last === "weak" ? COST.weakEdge : 0;
    places.push({ start: offsets.start, end: offsets.end, match: fit.match, cost: fit.cost + folded + weak });
  }
  return places;
}

function compareGaps(source: Folded, quote: Folded, start: number): Pick<Place, "match" | "cost"> | undefined {
  let match: Place["match"] = "exact";
  let cost = 0;
  for (let unit = 1; unit < quote.key.length; unit++) {
    const narrow = Math.min(quote.gaps[unit]!, source.gaps[start + unit]!);
    const wide = Math.max(quote.gaps[unit]!, source.gaps[start + unit]!);
    if (narrow === wide || wide <= Gap.soft) continue;
    const [before, after] = [quote.kinds[unit - 1]!, quote.kinds[unit]!];
    const inNumber = before === Kind.digit && after === Kind.digit;
    const inWord = before === Kind.letter && after === Kind.letter;
    if (narrow <= Gap.none && inNumber) {
      if (wide !== Gap.space) return undefined;
      match = "loose";
    } else if (narrow <= Gap.none && inWord) {
      if (wide === Gap.stop || (wide === Gap.space && !MAY_BE_RESPACED.test(quote.key))) return undefined;
      // PDFs split words, but a quote that does so may say something else: "not able" for "notable".
      if (wide === Gap.tight || quote.gaps[unit] === wide) match = "loose";
      cost = COST.respaced;
    } else if (narrow === Gap.tight ? inNumber : wide !== Gap.space) match = "loose";
  }
  return { match, cost };
}
