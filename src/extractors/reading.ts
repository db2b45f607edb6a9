import { groupBy } from "../core/lists.js";
import type { Document, Mention } from "../core/record.js";
import type { Variable } from "../core/schema.js";
import type { Range } from "../core/span.js";
import { plainText } from "../core/words.js";
import type { Passage } from "../documents/passage.js";
import { splitPassages } from "../documents/split/split-passages.js";

export interface ReadingOptions {
  /** How many candidates are wanted for each variable and speaker, however doubtful. */
  top?: number;
  /** Keep these mentions, and find the rest. */
  mentions?: Mention[];
}

/** One document on its way through the extractors. What several of them need is worked out once. */
export class Reading {
  private readonly results = new Map<unknown, unknown>();

  constructor(
    readonly document: Document,
    readonly options: ReadingOptions = {},
  ) {}

  get passages(): Passage[] {
    return this.once("passages", () => splitPassages(this.document));
  }

  once<T>(key: unknown, compute: () => T): T {
    if (!this.results.has(key)) this.results.set(key, compute());
    return this.results.get(key) as T;
  }

  textOf(...ranges: Range[]): string {
    return plainText(ranges.map(({ start, end }) => this.document.text.slice(start, end)).join(" "));
  }

  /** A passage as a model should judge it: a list item follows its lead-in. */
  inContext(passage: Passage): string {
    return this.textOf(...passage.leadIns, passage);
  }

  /** The indices of the passages in which a variable is answered apart: each speaker's, or else all together. */
  scopes({ perSpeaker }: Variable): Map<string | undefined, number[]> {
    return this.once(`scopes ${perSpeaker}`, () =>
      groupBy(this.passages.keys(), (index) => (perSpeaker ? this.passages[index]!.speaker : undefined)),
    );
  }

  /** The fields of a candidate that say where it is. */
  placeOf(variable: Variable, passage: Passage): { variable: string; speaker?: string; evidence: Range } {
    const { start, end, speaker } = passage;
    return {
      variable: variable.name,
      evidence: { start, end },
      ...(variable.perSpeaker && speaker !== undefined && { speaker }),
    };
  }
}
