import { range } from "../lists.js";
import { seededRandom } from "../random.js";

const RESAMPLES = 1000;

/** A figure with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** What a document, given by its index, adds to the top and the bottom of a ratio. */
export type Share = [document: number, part: number, whole: number];

/** A ratio of sums. It is 0 where there is nothing to count. */
export type Estimator = (shares: readonly Share[]) => Estimate;

/**
 * Percentile intervals from resampling whole documents, since findings in one document are not independent. All figures
 * use the same resamples. One that leaves a figure nothing to count is left out of that figure's interval.
 */
export function bootstrap(documents: number): Estimator {
  const random = seededRandom(1);
  const draws = range(documents).map(() => new Uint8Array(RESAMPLES));
  for (let sample = 0; sample < RESAMPLES; sample++) {
    for (let draw = 0; draw < documents; draw++) draws[Math.floor(random() * documents)]![sample]!++;
  }
  return (shares) => {
    const [parts, wholes] = [new Float64Array(RESAMPLES), new Float64Array(RESAMPLES)];
    let [allParts, allWholes] = [0, 0];
    for (const [document, part, whole] of shares) {
      allParts += part;
      allWholes += whole;
      const times = draws[document]!;
      for (let sample = 0; sample < RESAMPLES; sample++) {
        parts[sample]! += times[sample]! * part;
        wholes[sample]! += times[sample]! * whole;
      }
    }
    const ratios = parts
      .map((part, sample) => part / wholes[sample]!)
      .filter(Number.isFinite)
      .sort();
    const percentile = (share: number): number => ratios[Math.round(share * (ratios.length - 1))] ?? 0;
    return { value: allParts / (allWholes || 1), low: percentile(0.025), high: percentile(0.975) };
  };
}
