import { range } from "./lists.js";
import { dot, sigmoid, total } from "./numbers.js";

export interface Observation {
  signals: readonly number[];
  right: boolean;
}

/** Solves `matrix × x = vector` for a positive definite matrix. Both arguments are overwritten. */
function solve(matrix: number[][], vector: number[]): number[] {
  for (const [pivot, pivotRow] of matrix.entries()) {
    for (const [index, row] of matrix.entries()) {
      if (index === pivot) continue;
      const factor = row[pivot]! / pivotRow[pivot]!;
      for (let column = pivot; column < row.length; column++) row[column]! -= factor * pivotRow[column]!;
      vector[index]! -= factor * vector[pivot]!;
    }
  }
  return vector.map((value, index) => value / matrix[index]![index]!);
}

/**
 * Weights that turn a few signals into a calibrated probability, by Newton steps, halved until the loss falls. They are drawn towards `prior`
 * with the given firmness, so with few observations or none they stay near it.
 */
export function fitCalibration(observations: readonly Observation[], prior: readonly number[], firmness = 4): number[] {
  const objective = (tried: readonly number[]): number =>
    logLoss(observations, tried) + (firmness / 2) * total(tried.map((weight, index) => (weight - prior[index]!) ** 2));
  let weights = [...prior];
  for (let step = 0; step < 50; step++) {
    const slope = weights.map((weight, index) => firmness * (weight - prior[index]!));
    const curvature = weights.map((_, row) => range(weights.length).map((column) => (row === column ? firmness : 0)));
    for (const { signals, right } of observations) {
      const chance = calibrate(weights, signals);
      for (const [row, signal] of signals.entries()) {
        slope[row]! += (chance - Number(right)) * signal;
        const scaled = chance * (1 - chance) * signal;
        for (let column = 0; column < signals.length; column++) curvature[row]![column]! += scaled * signals[column]!;
      }
    }
    const change = solve(curvature, slope);
    const moved = (share: number): number[] => weights.map((weight, index) => weight - share * change[index]!);
    const before = objective(weights);
    let share = 1;
    while (share > 1e-6 && objective(moved(share)) > before) share /= 2;
    weights = moved(share);
    if (share * Math.max(...change.map(Math.abs)) < 1e-5) break;
  }
  return weights;
}

export function calibrate(weights: readonly number[], signals: readonly number[]): number {
  return sigmoid(dot(weights, signals));
}

/** Summed over the observations. */
export function logLoss(observations: readonly Observation[], weights: readonly number[]): number {
  const margins = observations.map(({ signals, right }) => (right ? 1 : -1) * dot(weights, signals));
  return total(margins.map((margin) => Math.max(0, -margin) + Math.log1p(Math.exp(-Math.abs(margin)))));
}

/** For calibrated confidences, F1 is highest at a threshold of half its own best value (Lipton et al. 2014). */
export function bestThreshold(items: readonly { confidence: number; right: boolean }[], goldCount: number): number {
  let [right, best] = [0, 0];
  for (const [index, item] of items.toSorted((a, b) => b.confidence - a.confidence).entries()) {
    right += Number(item.right);
    best = Math.max(best, (2 * right) / (index + 1 + goldCount));
  }
  // A handful of items cannot tell, so they only move it a little from a usual value.
  const trust = goldCount / (goldCount + 20);
  return (trust * Math.max(best, 0.4) + (1 - trust) * 0.7) / 2;
}
