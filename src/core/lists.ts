export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The first item with the highest score. */
export function maxBy<T>(items: Iterable<T>, scoreOf: (item: T) => number): T | undefined {
  let best: T | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (best === undefined || score > highest) [best, highest] = [item, score];
  }
  return best;
}

/** Consecutive runs of items whose sizes add up to at most `capacity`. An item that is larger stands alone. */
export function packRuns<T>(items: Iterable<T>, capacity: number, sizeOf: (item: T) => number = () => 1): T[][] {
  const runs: T[][] = [];
  let used = 0;
  for (const item of items) {
    const size = sizeOf(item);
    if (runs.length === 0 || used + size > capacity) [used, runs[runs.length]] = [0, []];
    runs.at(-1)!.push(item);
    used += size;
  }
  return runs;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
