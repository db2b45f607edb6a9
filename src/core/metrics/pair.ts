import type { DocumentRecord, Finding } from "../record.js";

/** One document, as it should be and as it was predicted. `gold` is as `readExamples` gives it. */
export interface Pair {
  gold: DocumentRecord;
  predicted: DocumentRecord;
}

/** A rejected finding counts on neither side. */
export function standing<T extends Finding>(findings: readonly T[] = []): T[] {
  return findings.filter(({ verdict }) => verdict !== "rejected");
}

/** Whether absence from the gold means "not there". Gold without `complete` is taken to list everything. */
export function isComplete(gold: DocumentRecord, name: string): boolean {
  return gold.complete?.includes(name) ?? true;
}

export function scorable<T extends { type: string }>(items: readonly T[], gold: DocumentRecord): T[] {
  return items.filter(({ type }) => isComplete(gold, type));
}
