/** `[start, end)` in UTF-16 units of a document's text. */
export interface Range {
  start: number;
  end: number;
}

export function quoteOf(text: string, { start, end }: Range): Range & { quote: string } {
  return { start, end, quote: text.slice(start, end) };
}

export function lengthOf(range: Range): number {
  return range.end - range.start;
}

export function overlaps(a: Range, b: Range): boolean {
  return a.start < b.end && b.start < a.end;
}

export function contains(outer: Range, inner: Range): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** Text order; of two ranges that start together, the longer comes first. */
export function byPosition(a: Range, b: Range): number {
  return a.start - b.start || b.end - a.end;
}

/** The index of the first range that ends after `offset`, or the length if none does. Ranges are sorted and disjoint. */
export function firstEndingAfter(ranges: readonly Range[], offset: number): number {
  let low = 0;
  let high = ranges.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ranges[middle]!.end > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The members of `ranges` that overlap `target`. Ranges are sorted and disjoint. */
export function overlapping<T extends Range>(ranges: readonly T[], target: Range): T[] {
  const first = firstEndingAfter(ranges, target.start);
  let last = first;
  while (last < ranges.length && ranges[last]!.start < target.end) last++;
  return ranges.slice(first, last);
}
