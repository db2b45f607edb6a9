import { groupBy } from "../lists.js";
import { mean, total } from "../numbers.js";
import type { Scored } from "./ranking.js";

const BINS = 10;

export interface ReliabilityBin {
  count: number;
  /** The mean over the bin. */
  confidence: number;
  /** The share that is right. */
  accuracy: number;
}

/** Ten bins of equal width, in order, without the empty ones. */
export function reliabilityBins(items: readonly Scored[]): ReliabilityBin[] {
  const bins = groupBy(items, ({ confidence }) => Math.min(Math.floor(confidence * BINS), BINS - 1));
  return Array.from(bins.values(), (bin) => ({
    count: bin.length,
    confidence: mean(bin.map(({ confidence }) => confidence)),
    accuracy: mean(bin.map(({ right }) => Number(right))),
  })).sort((a, b) => a.confidence - b.confidence);
}

/** Expected calibration error: the gap between confidence and accuracy in an item's bin, averaged over items. */
export function calibrationError(items: readonly Scored[]): number {
  const gaps = reliabilityBins(items).map(({ count, confidence, accuracy }) => count * Math.abs(confidence - accuracy));
  return total(gaps) / (items.length || 1);
}
