import { countBelow } from "./fold.js";
import type { Place } from "./place.js";

/** Looks up one quote's places, which are in text order, by their indices, and hands each out once. */
export class PlaceFinder {
  private readonly starts: number[];
  /** The indices of the places that fit best. */
  private readonly best: number[];
  /** For each taken index, a later one that may be free. */
  private readonly taken = new Map<number, number>();

  constructor(private readonly places: Place[]) {
    const lowest = places.reduce((low, { cost }) => Math.min(low, cost), Infinity);
    this.starts = places.map(({ start }) => start);
    this.best = [...places.keys()].filter((index) => places[index]!.cost === lowest);
  }

  firstFrom(offset: number): number {
    return countBelow(this.starts, offset);
  }

  /** A few indices on both sides of an offset, with the nearest of the best. Some may be out of range. */
  near(offset: number): number[] {
    const next = this.firstFrom(offset);
    const nextBest = countBelow(this.best, next);
    const best = this.best.slice(Math.max(0, nextBest - 1), nextBest + 2);
    return [next, next + 1, next + 2, next - 1, next - 2, ...best];
  }

  /** The place at `index`, or the next free one if it is taken. When all are taken, it is given again. */
  take(index: number): Place {
    const count = this.places.length;
    if (this.taken.size === count) return this.places[index]!;
    const passed: number[] = [];
    let free = index;
    for (; this.taken.has(free); free = this.taken.get(free)!) passed.push(free);
    for (const at of [...passed, free]) this.taken.set(at, (free + 1) % count);
    return this.places[free]!;
  }
}
