import { range } from "#src/core/lists";
import type { Document } from "#src/core/record";

export interface SharedRun {
  example: string;
  source: string;
  words: string;
}

function runsOf(text: string, length: number): string[] {
  const words =
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return range(Math.max(0, words.length - length + 1)).map((start) => words.slice(start, start + length).join(" "));
}

/** Each run of `length` words that an example shares with a source, whatever the case, spacing and punctuation. */
export function sharedRuns(examples: readonly Document[], sources: readonly Document[], length: number): SharedRun[] {
  const runs = examples.flatMap(({ id, text }) =>
    [...new Set(runsOf(text, length))].map((words) => ({ example: id, words })),
  );
  const wanted = new Set(runs.map(({ words }) => words));
  const found = new Map(
    sources.flatMap(({ id, text }) =>
      runsOf(text, length)
        .filter((words) => wanted.has(words))
        .map((words) => [words, id] as const),
    ),
  );
  return runs.flatMap((run) => (found.has(run.words) ? { ...run, source: found.get(run.words)! } : []));
}
