import { AdduceError } from "./core/errors.js";
import type { Document } from "./core/record.js";
import { resultOf } from "./documents/read/read-records.js";
import type { Route } from "./extractors/structure/router.js";
import { checkOptions } from "./learning/check-options.js";
import { type ExtractOptions, openEngine } from "./learning/engine.js";
import type { LearnOptions } from "./learning/learn-options.js";
import { planLearning } from "./learning/plan-learning.js";
import type { NamesIn, TypedRecord } from "./typed-record.js";

/** A document's text, or a record that holds it. */
export type Input = string | (Omit<Document, "id"> & { id?: string; mentions?: readonly object[] });

export interface Extractor<Written = string> {
  extract(input: Input, options?: ExtractOptions): Promise<TypedRecord<Written>>;
  /** Each sentence with the probability of each event type, judged from its words alone. It runs no model. */
  route(input: Input): Route<NamesIn<Written, "events">>[];
  /** Writes what was learnt to a folder. To load it, give that folder as the `schema`. */
  save(folder: string): Promise<void>;
  /** Frees the models now. An idle extractor frees them by itself, and never keeps the process alive. */
  close(): Promise<void>;
}

function documentOf(input: Input): Document & { mentions?: unknown } {
  const result = resultOf(typeof input === "string" ? { text: input } : input, "text");
  if ("document" in result) return { ...result.document, mentions: result.mentions };
  throw "failure" in result ? result.failure : new AdduceError("input-unsupported", result.skipped);
}

export async function openExtractor<Written>(options: LearnOptions<Written>): Promise<Extractor<Written>> {
  const engine = await openEngine(await planLearning(checkOptions(options)));
  return {
    async extract(input, extractOptions) {
      const {
        mentions = [],
        relations = [],
        events = [],
        values = [],
        ...rest
      } = await engine.extract(documentOf(input), extractOptions);
      return { ...rest, mentions, relations, events, values } as TypedRecord<Written>;
    },
    route: (input) => engine.route(documentOf(input)) as Route<NamesIn<Written, "events">>[],
    save: (folder) => engine.save(folder),
    close: () => engine.close(),
  };
}
