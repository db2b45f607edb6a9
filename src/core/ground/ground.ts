import type { Turn } from "../record.js";
import type { Range } from "../span.js";
import { type Choice, choosePlaces } from "./choose-places.js";
import { findPlaces } from "./find-places.js";
import { fold } from "./fold.js";
import { GramIndex } from "./gram-index.js";
import type { Grounding } from "./place.js";
import { spokenBy } from "./spoken-by.js";

export type { Grounding };

export interface GroundItem {
  quote: string;
  /** The same quote and type twice means two occurrences. */
  type?: string;
  /** Occurrences in this speaker's turns are preferred. */
  speaker?: string;
  /** Only this stretch of the text is searched. */
  within?: Range;
}

export interface GroundOptions {
  /** Found in the text by default. */
  turns?: readonly Turn[];
}

/**
 * Finds where each quote stands in the text, or `null` where nothing fits. Pass all of a text's quotes in one call and
 * in the order given: the text is indexed once, and neighbours decide between repeats.
 *
 * @example
 * ground("Ilsa: I agree.", [{ quote: "I agree", type: "assent", speaker: "Ilsa" }]);
 * // → [{ start: 6, end: 13, match: "exact" }]
 */
export function ground(text: string, items: readonly GroundItem[], options: GroundOptions = {}): (Grounding | null)[] {
  if (items.length === 0) return [];
  const source = fold(text);
  const index = new GramIndex(source.key);
  const narrow = spokenBy(text, options.turns);

  const known = new Map<string, Choice>();
  const choices = items.map(({ quote, type, speaker, within = { start: 0, end: text.length } }) => {
    const key = JSON.stringify([quote, type, speaker, within.start, within.end]);
    if (!known.has(key)) {
      const places = findPlaces(source, index, quote, within);
      known.set(key, { type, places: speaker && places.length > 1 ? narrow(speaker, places) : places });
    }
    return known.get(key)!;
  });

  const chosen = choosePlaces(choices.filter(({ places }) => places.length > 0));
  let next = 0;
  return choices.map(({ places }) => {
    if (places.length === 0) return null;
    const { start, end, match } = chosen[next++]!;
    return { start, end, match };
  });
}
