import { AdduceError } from "../core/errors.js";
import { groupBy, range } from "../core/lists.js";
import { mapInOrder } from "../core/map-in-order.js";
import type { Pair } from "../core/metrics/pair.js";
import type { OnProgress } from "../core/progress.js";
import { seededRandom, shuffled } from "../core/random.js";
import type { DocumentRecord } from "../core/record.js";
import { DOCUMENTS_AT_ONCE } from "../pipeline/pipeline.js";

export type Learner = (examples: DocumentRecord[]) => Promise<{
  extract(record: DocumentRecord): Promise<DocumentRecord>;
  close(): Promise<void>;
  isGivenMentions?: boolean;
}>;

export interface FoldOptions {
  /** Default 5. */
  folds?: number;
  /** Decides which documents share a fold. Default 1. */
  seed?: number;
  onProgress?: OnProgress;
}

export interface Fold {
  /** In random order, so that any first few are a fair sample. */
  train: DocumentRecord[];
  test: DocumentRecord[];
}

/** Records with the same text share a fold, so that none is tested on what it was learnt from. */
export function splitFolds(records: readonly DocumentRecord[], { folds = 5, seed = 1 }: FoldOptions): Fold[] {
  if (!Number.isInteger(folds) || folds < 2) {
    throw new AdduceError("bad-usage", `folds is ${folds}. Give a whole number, 2 or more.`);
  }
  const documents = shuffled(groupBy(records, ({ text }) => text).values(), seededRandom(seed));
  if (documents.length < folds) {
    const fix = documents.length < 2 ? "Label more documents." : `Label more, or use ${documents.length} folds.`;
    throw new AdduceError(
      "bad-examples",
      `${folds} folds need ${folds} different documents, but the examples have ${documents.length}. ${fix}`,
    );
  }
  return range(folds).map((fold) => ({
    train: documents.filter((_, index) => index % folds !== fold).flat(),
    test: documents.filter((_, index) => index % folds === fold).flat(),
  }));
}

/** Reports that nothing is done yet, and gives a function to call after each document. */
export function documentCounter(task: string, total: number, onProgress?: OnProgress): () => void {
  let done = 0;
  const report = (): void => onProgress?.({ task, done: done++, total, unit: "documents" });
  report();
  return report;
}

/** Learns and predicts one fold at a time. What is tested reaches the extractor without its findings, unless it is given the mentions. */
export async function runFolds(folds: readonly Fold[], learner: Learner, onDocument: () => void): Promise<Pair[]> {
  const pairs: Pair[] = [];
  for (const { train, test } of folds) {
    const extractor = await learner(train);
    const predict = async (gold: DocumentRecord): Promise<Pair> => {
      const { id, text, turns, pages, mentions } = gold;
      return {
        gold,
        predicted: await extractor.extract({ id, text, turns, pages, ...(extractor.isGivenMentions && { mentions }) }),
      };
    };
    try {
      for await (const pair of mapInOrder(test, DOCUMENTS_AT_ONCE, predict)) {
        pairs.push(pair);
        onDocument();
      }
    } finally {
      await extractor.close();
    }
  }
  return pairs;
}
