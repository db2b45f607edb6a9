import type { Estimate } from "../core/metrics/bootstrap.js";
import type { ReliabilityBin } from "../core/metrics/calibration.js";
import type { Counts } from "../core/metrics/counts.js";
import type { Point } from "../core/metrics/ranking.js";

export type Kind = "mentions" | "entities" | "relations" | "events" | "values";

/** Plain JSON data. A section that does not apply is absent, and so is a figure that is undefined. */
export interface Evaluation {
  schema?: string;
  documents: number;
  /** What was left out of the figures, or makes them less sure. */
  warnings: string[];
  strict: Partial<Record<Kind, StrictScores>>;
  lenient?: LenientScores;
  candidates?: CandidateScores;
  confidence: Partial<Record<Kind, ConfidenceScores>>;
  /** From `learningCurve`. */
  learningCurve?: LearningPoint[];
  errors: ErrorInContext[];
}

/** Counts are pooled over documents. */
export interface Scores extends Counts {
  precision: Estimate;
  recall: Estimate;
  f1: Estimate;
}

export interface StrictScores extends Scores {
  /** The mean F1 over `types`. */
  macroF1: number;
  /** Those with any gold or prediction, in the schema's order. */
  types: (Scores & { name: string })[];
}

export type LenientScorer = "sameTexts" | "distinctStrings" | "similarStrings" | "similarEvents" | "similarLabels";

export interface LenientScores {
  threshold: number;
  scorers: Partial<Record<LenientScorer, Scores>>;
}

/** What a reviewer gets from the best `k` candidates of each variable and speaker. */
export interface ScoresAtK {
  k: number;
  shown: number;
  precision: Estimate;
  recall: Estimate;
  /** The mean recall over variables. */
  macroRecall: number;
  /** Recall of the values that are not their variable's commonest. */
  minorityRecall?: Estimate;
}

export interface Abstention {
  /** Slots (a variable in a document, for a speaker) with a gold value, and those without. */
  stated: number;
  unstated: number;
  /** How many of each had no candidate. */
  abstainedOnStated: number;
  abstainedOnUnstated: number;
  /** How well the best candidate's confidence tells the two apart. */
  auc?: number;
}

export interface CandidateScores {
  top: number;
  atK: ScoresAtK[];
  /** In the first `top` places, averaged over the stated slots. */
  ndcg: number;
  /** Recall against candidates shown per document, when all are shown in one order of confidence. */
  recallByShown: Point[];
  abstention: Abstention;
}

export interface ConfidenceScores {
  rocAuc?: number;
  averagePrecision?: number;
  calibrationError: number;
  roc: Point[];
  precisionRecall: Point[];
  reliability: ReliabilityBin[];
}

export interface LearningPoint {
  /** Records learnt from. */
  examples: number;
  f1: Partial<Record<Kind, Estimate>>;
}

export interface Piece {
  text: string;
  marked: boolean;
}

export interface ErrorInContext {
  document: string;
  kind: Kind;
  type: string;
  result: "wrong" | "missed";
  summary: string;
  confidence?: number;
  /** Of the first marked piece in the document's text. */
  start?: number;
  /** The finding's spans with the text round them; an ellipsis stands for what is skipped. */
  context: Piece[];
}
