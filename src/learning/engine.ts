import { AdduceError } from "../core/errors.js";
import { parseExample } from "../core/examples/parse-example.js";
import { readingAt } from "../core/parse/mistake.js";
import type { Document, DocumentRecord, Mention } from "../core/record.js";
import { EVENT_PREFIX, filterSchema, itemsOf, type Schema } from "../core/schema.js";
import { PassageSearch } from "../extractors/search/passage-search.js";
import { route, type Route } from "../extractors/structure/router.js";
import { Models } from "../models/models.js";
import { stopIdleWorkers } from "../models/workers/pool.js";
import { Pipeline } from "../pipeline/pipeline.js";
import { assembleExtractors } from "./assemble-extractors.js";
import { obtainLearnt } from "./obtain-learnt.js";
import type { Plan } from "./plan-learning.js";
import { writeSaved } from "./saved-folder.js";

export interface ExtractOptions {
  /** Give the best `top` candidates for each variable and speaker, however doubtful. */
  top?: number;
  /** Keep the input's mentions, and find the rest. */
  given?: "mentions";
}

/** A schema with all that is needed to extract by it. The command and the library both run on this. */
export interface Engine {
  /** The names of the items that have no examples. */
  unlearnt: string[];
  pipeline: Pipeline;
  extract(document: Document & { mentions?: unknown }, options?: ExtractOptions): Promise<DocumentRecord>;
  route(document: Document): Route[];
  save(folder: string): Promise<void>;
  close(): Promise<void>;
}

/** The input's entities are dropped, since they are among what is to be found. */
function givenMentions(
  { id, text, turns, mentions = [] }: Document & { mentions?: unknown },
  schema: Schema,
): Mention[] {
  const resolved = readingAt(id, "input-corrupt", () => parseExample({ text, turns, mentions }, schema, id)).mentions!;
  return resolved.filter(({ verdict }) => verdict !== "rejected").map(({ entity: _entity, ...mention }) => mention);
}

export async function openEngine(plan: Plan): Promise<Engine> {
  const { schema, options } = plan;
  const models = new Models(options);
  let search: Promise<PassageSearch> | undefined;
  const openSearch = async (): Promise<PassageSearch> =>
    PassageSearch.open(await models.get("embedder"), schema.variables);
  const { learnt, served } = await obtainLearnt(plan, models);
  const pipeline = new Pipeline(
    schema,
    await assembleExtractors(plan, learnt, served, { models, search: () => (search ??= openSearch()) }),
  );
  return {
    unlearnt: itemsOf(filterSchema(schema, (key) => !served.has(key))).map(({ name }) => name),
    pipeline,
    async extract(document, { top, given } = {}) {
      if (top !== undefined && !(Number.isInteger(top) && top > 0))
        throw new AdduceError("bad-usage", `top is ${top}. Give a whole number, 1 or more.`);
      if (given !== undefined && given !== "mentions")
        throw new AdduceError("bad-usage", `given is ${String(given)}. Give "mentions", or leave it out.`);
      return pipeline.extract(document, { top, mentions: given && givenMentions(document, schema) });
    },
    route(document) {
      const router = learnt.structure?.router;
      const types = router?.types.filter(({ name }) => served.has(EVENT_PREFIX + name)) ?? [];
      if (router && types.length > 0) return route({ ...router, types }, document);
      throw new AdduceError("bad-usage", "Routing needs examples of events. Give some to learn from.");
    },
    save: (folder) => writeSaved(folder, { schema, served: [...served], models: options.models ?? {}, learnt }),
    async close() {
      pipeline.release();
      (await search)?.release();
      await models.release();
      stopIdleWorkers();
    },
  };
}
