import { AdduceError } from "../core/errors.js";
import type { Document, DocumentRecord, Problem } from "../core/record.js";
import type { Schema, Variable } from "../core/schema.js";
import { findTurns } from "../core/turns.js";
import type { Extractor, Proposals } from "../extractors/extractor.js";
import { Reading, type ReadingOptions } from "../extractors/reading.js";
import { checkLength } from "./check-length.js";
import { joinStructure } from "./join-structure.js";
import { rankValues } from "./rank-values.js";

/** Documents that are worth having under way at once: while the workers read one, the next is split and tokenised. */
export const DOCUMENTS_AT_ONCE = 6;

/** Takes a document through a set of extractors, and makes one record of their proposals. */
export class Pipeline {
  private readonly thresholds: Map<Variable, number>;

  constructor(
    readonly schema: Schema,
    readonly extractors: readonly Extractor[],
  ) {
    // Weak extractors add to the confidence of a strong one's candidates, but do not lower the bar.
    const thresholdOf = ({ name }: Variable): number =>
      Math.max(0, ...extractors.map(({ thresholds }) => thresholds.get(name) ?? 0));
    this.thresholds = new Map(schema.variables.map((variable) => [variable, thresholdOf(variable)]));
  }

  extract(
    { id, text, turns = findTurns(text), pages }: Document,
    options: ReadingOptions = {},
  ): Promise<DocumentRecord> {
    return this.read(new Reading({ id, text, ...(turns.length > 0 && { turns }), ...(pages && { pages }) }, options));
  }

  /** An extractor that fails is listed in `problems`, and the others' findings are kept. */
  async read(reading: Reading): Promise<DocumentRecord> {
    const { entities, events } = this.schema;
    checkLength(reading.document, entities.length + events.length > 0 ? "structure" : "variables");
    const problems: Problem[] = [];
    const proposals = await Promise.all(
      this.extractors.map((extractor) =>
        extractor.propose(reading).catch((error: unknown): Proposals => {
          if (!(error instanceof AdduceError) || error.isUsage) throw error;
          problems.push({ code: error.code, message: `${extractor.name}: ${error.message}` });
          return {};
        }),
      ),
    );
    const candidates = proposals.flatMap(
      (own, index) => own.candidates?.map((candidate) => ({ ...candidate, by: this.extractors[index]!.name })) ?? [],
    );
    return {
      ...reading.document,
      ...joinStructure(reading, this.schema, proposals),
      ...(this.thresholds.size > 0 && { values: rankValues(reading, this.thresholds, candidates) }),
      ...(problems.length > 0 && { problems }),
      complete: [],
    };
  }

  release(): void {
    for (const extractor of this.extractors) extractor.release?.();
  }
}
