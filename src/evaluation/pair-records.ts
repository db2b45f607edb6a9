import { groupBy } from "../core/lists.js";
import type { Pair } from "../core/metrics/pair.js";
import type { DocumentRecord } from "../core/record.js";
import { warnAbout } from "./warn-about.js";

export interface Pairing {
  /** One for each distinct gold id, in the gold's order. */
  pairs: Pair[];
  mismatches: Record<"missing" | "unknown" | "repeatedGold" | "repeatedPredictions" | "textDiffers", string[]>;
  /** The mismatches in words, for `evaluate`. */
  warnings: string[];
}

/** Pairs predictions with gold by id. A missing one counts as empty, and so does one whose offsets are into another text. */
export function pairRecords(golds: readonly DocumentRecord[], predictions: readonly DocumentRecord[]): Pairing {
  const [goldById, predictedById] = [groupBy(golds, ({ id }) => id), groupBy(predictions, ({ id }) => id)];
  const repeated = (byId: Map<string, DocumentRecord[]>): string[] =>
    [...byId].filter(([, same]) => same.length > 1).map(([id]) => id);
  const textDiffers: string[] = [];
  const pairs = Array.from(goldById, ([id, same]): Pair => {
    const [gold, predicted] = [same[0]!, predictedById.get(id)?.[0]];
    if (predicted?.text === gold.text) return { gold, predicted };
    if (predicted) textDiffers.push(id);
    return { gold, predicted: { id, text: gold.text } };
  });
  const mismatches = {
    missing: [...goldById.keys()].filter((id) => !predictedById.has(id)),
    unknown: [...predictedById.keys()].filter((id) => !goldById.has(id)),
    repeatedGold: repeated(goldById),
    repeatedPredictions: repeated(predictedById),
    textDiffers,
  };
  const warnings = [
    ...warnAbout(mismatches.missing, "No prediction, so scored as empty"),
    ...warnAbout(mismatches.textDiffers, "The prediction's text differs from the gold's, so scored as empty"),
    ...warnAbout(mismatches.unknown, "Not in the gold, so not scored"),
    ...warnAbout(mismatches.repeatedGold, "Repeated in the gold, so only the first is scored"),
    ...warnAbout(mismatches.repeatedPredictions, "Repeated in the predictions, so only the first is scored"),
  ];
  return { pairs, mismatches, warnings };
}
