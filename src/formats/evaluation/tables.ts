import type { Estimate } from "../../core/metrics/bootstrap.js";
import type {
  CandidateScores,
  Evaluation,
  LearningPoint,
  LenientScorer,
  LenientScores,
  Scores,
  StrictScores,
} from "../../evaluation/evaluation.js";

/** A cell is text, a count, or a figure with its interval. */
export type Cell = string | number | Estimate;

/** The figures as both the terminal and the report show them. A row's first cell names it. */
export interface Table {
  title: string;
  head: string[];
  rows: Cell[][];
  note?: string;
}

const SCORE_HEAD = ["Gold", "Predicted", "Precision", "Recall", "F1"];

const SCORER_NAMES: Record<LenientScorer, string> = {
  sameTexts: "Same words, anywhere",
  distinctStrings: "Distinct strings",
  similarStrings: "Similar strings",
  similarEvents: "Similar events",
  similarLabels: "Similar labels",
};

/** `Object.entries` for a section whose keys are known, and absent where they do not apply. */
export function sections<Key extends string, T>(section: Partial<Record<Key, T>>): [Key, T][] {
  return Object.entries(section) as [Key, T][];
}

export function decimal(value: number | undefined): string {
  return value === undefined ? "–" : value.toFixed(3);
}

export function intervalOf({ low, high }: Estimate): string {
  return `${low.toFixed(2)}–${high.toFixed(2)}`;
}

export function titled(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

function scoreRow(name: string, { gold, predicted, precision, recall, f1 }: Scores): Cell[] {
  return [
    name,
    gold,
    predicted,
    predicted > 0 ? precision : "–",
    gold > 0 ? recall : "–",
    gold + predicted > 0 ? f1 : "–",
  ];
}

export function strictTable(kind: string, scores: StrictScores): Table {
  return {
    title: titled(kind),
    head: [kind === "values" ? "Variable" : "Type", ...SCORE_HEAD],
    rows: [scoreRow("All", scores), ...scores.types.map((type) => scoreRow(type.name, type))],
    note:
      scores.types.length > 1
        ? `F1 averaged over ${kind === "values" ? "variables" : "types"}: ${decimal(scores.macroF1)}.`
        : undefined,
  };
}

export function lenientTable({ threshold, scorers }: LenientScores): Table {
  return {
    title: "Lenient scores",
    head: ["Scorer", ...SCORE_HEAD],
    rows: sections(scorers).map(([scorer, scores]) => scoreRow(SCORER_NAMES[scorer], scores)),
    note: `For comparison with published figures. Similarity threshold: ${threshold}.`,
  };
}

export function candidateTable({ atK, top, ndcg }: CandidateScores): Table {
  return {
    title: "Candidates",
    head: ["Best", "Shown", "Precision", "Recall", "Minority recall", "Mean recall"],
    rows: atK.map((at) => [at.k, at.shown, at.precision, at.recall, at.minorityRecall ?? "–", decimal(at.macroRecall)]),
    note: `nDCG@${top}: ${decimal(ndcg)}. Minority recall leaves out each variable's commonest value; mean recall is over variables.`,
  };
}

export function abstentionTable({ abstention }: CandidateScores): Table {
  const row = (name: string, cases: number, abstained: number): Cell[] => [
    name,
    cases,
    abstained,
    decimal(cases > 0 ? abstained / cases : undefined),
  ];
  return {
    title: "Abstention",
    head: ["Gold value", "Cases", "Abstained", "Share"],
    rows: [
      row("Stated", abstention.stated, abstention.abstainedOnStated),
      row("Not stated", abstention.unstated, abstention.abstainedOnUnstated),
    ],
    note:
      abstention.auc === undefined
        ? undefined
        : `ROC-AUC of the best confidence in telling these apart: ${decimal(abstention.auc)}.`,
  };
}

export function confidenceTable(confidence: Evaluation["confidence"]): Table {
  return {
    title: "Confidence",
    head: ["Findings", "ROC-AUC", "Average precision", "Calibration error"],
    rows: sections(confidence).map(([kind, scores]) => [
      titled(kind),
      ...[scores.rocAuc, scores.averagePrecision, scores.calibrationError].map(decimal),
    ]),
  };
}

export function learningTable(points: readonly LearningPoint[]): Table {
  return {
    title: "Learning curve",
    head: ["Examples", ...Object.keys(points[0]?.f1 ?? {}).map((kind) => `${titled(kind)} F1`)],
    rows: points.map(({ examples, f1 }) => [examples, ...Object.values(f1)]),
  };
}
