import { AdduceError } from "../core/errors.js";
import type { DocumentRecord } from "../core/record.js";
import type { Schema } from "../core/schema.js";
import { allCores } from "../models/workers/pool.js";
import { checkExtractorNames } from "../pipeline/choose-extractors.js";
import { loadSchema } from "../pipeline/load-schema.js";
import type { LearnOptions } from "./learn-options.js";
import { matchPreset, type PresetMatch } from "./preset.js";
import { readExamples } from "./read-examples.js";
import { isSavedFolder, readSaved, type Saved } from "./saved-folder.js";

/** A request that has been checked. Making one loads no model, so mistakes show at once. */
export interface Plan {
  options: Omit<LearnOptions, "schema" | "examples">;
  schema: Schema;
  /** The user's own. */
  examples: DocumentRecord[];
  preset?: PresetMatch;
  saved?: Saved;
}

export async function planLearning({ schema: source, examples = [], ...options }: LearnOptions): Promise<Plan> {
  allCores();
  checkExtractorNames(options.extractors);
  const sources = typeof examples === "string" ? [examples] : examples;
  if (typeof source === "string" && isSavedFolder(source)) {
    if (sources.length > 0 || options.deep) {
      throw new AdduceError(
        "bad-usage",
        `${source} holds what was learnt, without its examples, so it cannot learn more. Name the schema and all the examples.`,
      );
    }
    const saved = await readSaved(source);
    const named = Object.entries(options.models ?? {}).filter(([, model]) => model !== undefined);
    return {
      options: { ...options, models: { ...saved.models, ...Object.fromEntries(named) } },
      schema: saved.schema,
      examples: [],
      saved,
    };
  }
  const schema = await loadSchema(source);
  return { options, schema, examples: await readExamples(sources, schema), preset: await matchPreset(schema) };
}
