import { range } from "../core/lists.js";
import { calibrationError, reliabilityBins } from "../core/metrics/calibration.js";
import type { Outcome } from "../core/metrics/outcome.js";
import {
  averagePrecision,
  type Point,
  precisionRecallCurve,
  rocAuc,
  rocCurve,
  type Scored,
} from "../core/metrics/ranking.js";
import type { ConfidenceScores } from "./evaluation.js";

const CURVE_POINTS = 200;

/** Enough points to draw the curve, with both its ends. Areas are taken from the whole curve. */
export function thinned(points: Point[]): Point[] {
  if (points.length <= CURVE_POINTS) return points;
  return range(CURVE_POINTS).map((index) => points[Math.round((index * (points.length - 1)) / (CURVE_POINTS - 1))]!);
}

export function withConfidence(outcomes: readonly Outcome[]): Scored[] {
  return outcomes.flatMap(({ confidence, result }) =>
    confidence === undefined ? [] : { confidence, right: result === "right" },
  );
}

/** Calibration is of the predictions made. Ranking is of all the candidates, where there are more. */
export function confidenceScores(predictions: readonly Scored[], candidates = predictions): ConfidenceScores {
  return {
    rocAuc: rocAuc(candidates),
    averagePrecision: averagePrecision(candidates),
    calibrationError: calibrationError(predictions),
    roc: thinned(rocCurve(candidates)),
    precisionRecall: thinned(precisionRecallCurve(candidates)),
    reliability: reliabilityBins(predictions),
  };
}
