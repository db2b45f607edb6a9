import type { Estimate } from "../../core/metrics/bootstrap.js";
import type { Point } from "../../core/metrics/ranking.js";
import type { CandidateScores, ConfidenceScores, Evaluation, LearningPoint } from "../../evaluation/evaluation.js";
import { linePlot, type Series } from "./line-plot.js";
import { html, type Markup } from "./markup.js";
import { sections } from "./tables.js";

/** A figure and its interval on a scale from 0 to 1, to stand in a table's row. */
export function intervalPlot({ value, low, high }: Estimate): Markup {
  const across = (share: number): string => (4 + share * 120).toFixed(1);
  return html`<svg class="range" viewBox="0 0 128 12" aria-hidden="true">
    <path class="grid" d="M4,6H124M4,2V10M64,3V9M124,2V10" />
    <polyline points="${across(low)},6 ${across(high)},6" />
    <circle cx="${across(value)}" cy="6" r="3.5" />
  </svg>`;
}

export function confidencePlots(confidence: Evaluation["confidence"]): Markup {
  const series = (pointsOf: (scores: ConfidenceScores) => Point[]): Series[] =>
    sections(confidence).map(([name, scores]) => ({ name, points: pointsOf(scores) }));
  return html`${[
    linePlot({
      title: "ROC",
      x: "Wrong findings kept",
      y: "Right findings kept",
      series: series(({ roc }) => roc),
      diagonal: true,
    }),
    linePlot({
      title: "Precision and recall",
      x: "Right findings kept",
      y: "Precision",
      series: series(({ precisionRecall }) => precisionRecall),
    }),
    linePlot({
      title: "Reliability",
      x: "Confidence",
      y: "Share that is right",
      series: series(({ reliability }) => reliability.map((bin) => [bin.confidence, bin.accuracy])),
      diagonal: true,
      dots: true,
    }),
  ]}`;
}

export function recallPlot({ recallByShown }: CandidateScores): Markup | undefined {
  const series = [{ name: "values", points: recallByShown }];
  return linePlot({ title: "Recall against candidates shown", x: "Candidates per document", y: "Recall", series });
}

export function learningPlot(curve: readonly LearningPoint[]): Markup | undefined {
  const series = sections(curve[0]?.f1 ?? {}).map(([name]) => {
    const along = (edge: keyof Estimate): Point[] => curve.map(({ examples, f1 }) => [examples, f1[name]![edge]]);
    return { name, points: along("value"), band: [...along("low"), ...along("high").reverse()] };
  });
  return linePlot({ title: "F1 against examples", x: "Examples", y: "F1", series, dots: true });
}
