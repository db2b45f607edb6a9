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
export function* runsOf<T>(
  items: Iterable<T>,
  capacity: number,
  sizeOf: (item: T) => number = () => 1,
): Generator<T[]> {
  let run: T[] = [];
  let used = 0;
  for (const item of items) {
    const size = sizeOf(item);
    if (run.length > 0 && used + size > capacity) {
      yield run;
      [run, used] = [[], 0];
    }
    run.push(item);
    used += size;
  }
  if (run.length > 0) yield run;
}

/** All of `runsOf` at once. */
export function packRuns<T>(items: Iterable<T>, capacity: number, sizeOf?: (item: T) => number): T[][] {
  return [...runsOf(items, capacity, sizeOf)];
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
