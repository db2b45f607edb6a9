export interface Pairing<T> {
  gold: T;
  predicted: T;
  similarity: number;
}

/** Takes the most similar pair above 0, removes both sides, and repeats. A tie goes to the earlier candidate. */
export function takeGreedily<T>(candidates: readonly Pairing<T>[]): Pairing<T>[] {
  const [takenGold, takenPredicted] = [new Set<T>(), new Set<T>()];
  return candidates
    .filter(({ similarity }) => similarity > 0)
    .sort((a, b) => b.similarity - a.similarity)
    .filter(({ gold, predicted }) => {
      if (takenGold.has(gold) || takenPredicted.has(predicted)) return false;
      takenGold.add(gold);
      takenPredicted.add(predicted);
      return true;
    });
}

/** Greedy pairing over every combination of two lists of distinct objects. A tie goes to the earliest gold item. */
export function greedyPairs<T extends object>(
  golds: readonly T[],
  predictions: readonly T[],
  similarityOf: (gold: T, predicted: T) => number,
): Pairing<T>[] {
  const candidates: Pairing<T>[] = [];
  for (const gold of golds) {
    for (const predicted of predictions)
      candidates.push({ gold, predicted, similarity: similarityOf(gold, predicted) });
  }
  return takeGreedily(candidates);
}
