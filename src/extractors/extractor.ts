import type { Event, Mention, Relation } from "../core/record.js";
import type { Range } from "../core/span.js";
import type { Reading } from "./reading.js";

/** A value that some words of the document may support. */
export interface Candidate {
  variable: string;
  value: string | number;
  speaker?: string;
  evidence: Range;
  confidence: number;
  reason?: string;
}

/** Mentions, and the relations and events that join them. Ids are unique within the document. */
export interface Structure {
  mentions: Mention[];
  relations: Relation[];
  events: Event[];
}

export type Proposals = Partial<Structure> & { candidates?: Candidate[] };

export interface Extractor {
  readonly name: string;
  /** For each variable that it answers, the confidence below which its candidates are not worth showing. */
  readonly thresholds: ReadonlyMap<string, number>;
  propose(reading: Reading): Promise<Proposals>;
  release?(): void;
}
