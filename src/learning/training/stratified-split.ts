import { groupBy } from "../../core/lists.js";
import { shuffled } from "../../core/random.js";

const HELD_OUT_SHARE = 0.2;
const MOST_COPIES = 3;

/** Holds out a fifth of the items, and as near a fifth of each stratum as can be. A stratum of one is learnt from. */
export function stratifiedSplit<T>(
  items: readonly T[],
  stratumOf: (item: T) => string,
  random: () => number,
): { kept: T[]; heldOut: T[] } {
  const split = { kept: [] as T[], heldOut: [] as T[] };
  let owed = 0;
  for (const stratum of groupBy(shuffled(items, random), stratumOf).values()) {
    owed += stratum.length * HELD_OUT_SHARE;
    // What strata of one could not give must not all be taken from the next.
    const most = Math.min(Math.ceil(stratum.length * HELD_OUT_SHARE), stratum.length - 1);
    const count = Math.max(0, Math.min(Math.round(owed), most));
    owed -= count;
    split.heldOut = split.heldOut.concat(stratum.slice(0, count));
    split.kept = split.kept.concat(stratum.slice(count));
  }
  return split;
}

/** Repeats the items of rare classes, by the square root of their rarity. Evening them out fully would only memorise them. */
export function oversampled<T>(items: readonly T[], classOf: (item: T) => string): T[] {
  const classes = [...groupBy(items, classOf).values()];
  const usual = items.length / classes.length;
  return classes.flatMap((own) => {
    const copies = Math.max(1, Math.min(MOST_COPIES, Math.floor(Math.sqrt(usual / own.length))));
    return Array.from({ length: copies }, () => own).flat();
  });
}
