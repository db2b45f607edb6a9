import { total } from "../numbers.js";

export interface Counts {
  right: number;
  predicted: number;
  gold: number;
}

export function sumCounts(all: readonly Counts[]): Counts {
  const sum = (field: keyof Counts): number => total(all.map((counts) => counts[field]));
  return { right: sum("right"), predicted: sum("predicted"), gold: sum("gold") };
}

/** It is 0 where there is nothing to count. */
export function f1Of({ right, predicted, gold }: Counts): number {
  return (2 * right) / (predicted + gold || 1);
}
