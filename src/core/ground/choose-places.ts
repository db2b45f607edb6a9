import { contains, lengthOf } from "../span.js";
import { PlaceFinder } from "./place-finder.js";
import { COST, type Place } from "./place.js";

/** The places open to an item, in text order. Items with the same quote and type share one, and so take turns. */
export interface Choice {
  type: string | undefined;
  places: Place[];
}

/** A reading of the items so far, by its last place. */
interface Path {
  choice: Choice;
  index: number;
  place: Place;
  cost: number;
  /** The end of the last place, or of the places that it is nested in. */
  reach: number;
  previous: Path | undefined;
}

const BEAM = 10;
/** How many items ahead a quote with a single place draws its neighbours, and how many back a reuse is noticed. */
const NEIGHBOURS = 8;
const DISTANCE_COST = 0.1;
const SKIP_COST = 0.25;

/**
 * One place for each choice, none of which is empty: the cheapest reading of the whole list, by beam search.
 * Each item tries a bounded number of places, so time is linear however often a quote repeats.
 */
export function choosePlaces(choices: Choice[]): Place[] {
  const finders = new Map([...new Set(choices)].map((choice) => [choice, new PlaceFinder(choice.places)]));
  const waiting = new Map<Choice, number>();
  for (const choice of choices) waiting.set(choice, (waiting.get(choice) ?? 0) + 1);

  let beam: (Path | undefined)[] = [undefined];
  for (const [item, choice] of choices.entries()) {
    const finder = finders.get(choice)!;
    const anchor = choices.slice(item + 1, item + NEIGHBOURS).find(({ places }) => places.length === 1)?.places[0];
    const nearAnchor = anchor ? finder.near(anchor.start) : [];
    const paths = new Map<number, Path>();
    for (const previous of beam) {
      const next = finder.firstFrom(previous?.place.end ?? 0);
      for (const index of [...finder.near(previous?.place.start ?? 0), next, 0, ...nearAnchor]) {
        const place = choice.places[index];
        if (!place) continue;
        const skipped = index > next ? SKIP_COST * (previous ? 1 : 0.5) : 0;
        const cost = place.cost + skipped + (previous ? previous.cost + stepCost(previous, choice, place) : 0);
        if (cost >= (paths.get(index)?.cost ?? Infinity)) continue;
        const reach = previous && place.start >= previous.place.start ? Math.max(previous.reach, place.end) : place.end;
        paths.set(index, { choice, index, place, cost, reach, previous });
      }
    }
    // A path that leaves too few places for the items still waiting will have to turn back.
    const lastWithRoom = Math.max(0, choice.places.length - waiting.get(choice)!);
    const outlook = ({ cost, index }: Path): number => cost + (index > lastWithRoom ? COST.backward : 0);
    waiting.set(choice, waiting.get(choice)! - 1);
    beam = [...paths.values()].sort((a, b) => outlook(a) - outlook(b) || a.index - b.index).slice(0, BEAM);
  }

  const steps: Path[] = [];
  const cheapest = beam.reduce((best, path) => (path && best && path.cost < best.cost ? path : best));
  for (let path = cheapest; path; path = path.previous) steps.push(path);
  return steps.reverse().map(({ choice, index }) => finders.get(choice)!.take(index));
}

function stepCost(previous: Path, choice: Choice, place: Place): number {
  let earlier: Path | undefined = previous;
  for (let back = 0; earlier && back < NEIGHBOURS; back++, earlier = earlier.previous) {
    if (earlier.choice === choice && earlier.place === place) return COST.reused;
  }
  const last = previous.place;
  if (place.start >= last.end) return distanceCost(Math.max(0, place.start - previous.reach));
  if (place.end <= last.start) return COST.backward + distanceCost(last.start - place.end);
  const isInside = contains(last, place) && lengthOf(place) < lengthOf(last);
  return isInside && (!choice.type || choice.type !== previous.choice.type) ? 0 : COST.overlap;
}

function distanceCost(characters: number): number {
  return DISTANCE_COST * Math.log2(1 + characters / 4);
}
