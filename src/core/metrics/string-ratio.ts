/** From this length on, characters that make up over 1% of the predicted string cannot start a match. */
const LONG = 200;

/** A string made ready for many comparisons. */
export interface Letters {
  codes: number[];
  common: Set<number> | undefined;
  /** Working space: the length of the shared run that ends at each character. */
  runs: number[];
}

type Window = [goldStart: number, goldEnd: number, predictedStart: number, predictedEnd: number];

export function lettersOf(text: string): Letters {
  const codes = Array.from(text, (character) => character.codePointAt(0)!);
  return { codes, common: codes.length >= LONG ? commonCodes(codes) : undefined, runs: codes.map(() => 0) };
}

function commonCodes(codes: readonly number[]): Set<number> {
  const counts = new Map<number, number>();
  for (const code of codes) counts.set(code, (counts.get(code) ?? 0) + 1);
  return new Set(codes.filter((code) => counts.get(code)! > Math.floor(codes.length / 100) + 1));
}

/** The earliest longest shared run without a common character, then grown over any equal characters. */
function longestRun(a: readonly number[], { codes: b, common, runs }: Letters, window: Window): Window {
  const [aStart, aEnd, bStart, bEnd] = window;
  let [from, to, size] = [aStart, bStart, 0];
  for (let j = bStart; j < bEnd; j++) runs[j] = 0;
  for (let i = aStart; i < aEnd; i++) {
    const code = common?.has(a[i]!) ? -1 : a[i]!;
    let before = 0;
    for (let j = bStart; j < bEnd; j++) {
      const run = b[j] === code ? before + 1 : 0;
      before = runs[j]!;
      runs[j] = run;
      if (run <= size) continue;
      size = run;
      from = i - run + 1;
      to = j - run + 1;
    }
  }
  for (; from > aStart && to > bStart && a[from - 1] === b[to - 1]; from--, to--) size++;
  while (from + size < aEnd && to + size < bEnd && a[from + size] === b[to + size]) size++;
  return [from, from + size, to, to + size];
}

/** The Ratcliff/Obershelp ratio, as Python's `difflib` gives it. It is not symmetric, and costs the lengths' product. */
export function stringRatio(gold: Letters, predicted: Letters): number {
  const length = gold.codes.length + predicted.codes.length;
  const windows: Window[] = [[0, gold.codes.length, 0, predicted.codes.length]];
  let shared = 0;
  for (let window = windows.pop(); window; window = windows.pop()) {
    const run = longestRun(gold.codes, predicted, window);
    if (run[0] === run[1]) continue;
    shared += run[1] - run[0];
    if (window[0] < run[0] && window[2] < run[2]) windows.push([window[0], run[0], window[2], run[2]]);
    if (run[1] < window[1] && run[3] < window[3]) windows.push([run[1], window[1], run[3], window[3]]);
  }
  return length === 0 ? 1 : (2 * shared) / length;
}
