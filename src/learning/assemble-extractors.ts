import { AdduceError } from "../core/errors.js";
import { filterSchema, itemsOf, keyedItems, type Schema, VARIABLE_PREFIX } from "../core/schema.js";
import { askingExtractor } from "../extractors/asking/asking-extractor.js";
import type { Extractor } from "../extractors/extractor.js";
import { learntVariablesExtractor } from "../extractors/learnt/learnt-variables-extractor.js";
import { structureExtractor } from "../extractors/structure/structure-extractor.js";
import { chooseExtractors, type Resources } from "../pipeline/choose-extractors.js";
import { weighted } from "../pipeline/weighted.js";
import type { Learnt } from "./learnt.js";
import { isInPart } from "./lessons.js";
import type { Plan } from "./plan-learning.js";

/** Below this, a variable has so few examples that the schema's wording is consulted too, for the rest of the trust. */
const ENOUGH_TRUST = 0.6;

async function forVariables(
  { schema, options }: Plan,
  { variables: learnt }: Learnt,
  served: ReadonlySet<string>,
  resources: Resources,
): Promise<Extractor[]> {
  const taught = schema.variables.filter(({ name }) => served.has(VARIABLE_PREFIX + name));
  if (!learnt) return chooseExtractors(schema.variables, resources, options.extractors);
  const { models, search } = resources;
  const heads = learntVariablesExtractor(taught, learnt.model, {
    search: await search(),
    qa: taught.some(({ type }) => type !== "category") ? await models.get("qa") : undefined,
    nli: learnt.adapter && (await models.get("nli", learnt.adapter)),
  });
  if (options.extractors) return [heads, ...(await chooseExtractors(schema.variables, resources, options.extractors))];

  const trusts = new Map(
    learnt.model.variables.filter(({ trust }) => trust < ENOUGH_TRUST).map(({ name, trust }) => [name, trust]),
  );
  const doubts = new Map([...trusts].map(([name, trust]) => [name, 1 - trust]));
  const untaught = schema.variables.filter((variable) => !taught.includes(variable) || trusts.has(variable.name));
  return [
    weighted(heads, trusts),
    ...(await chooseExtractors(untaught, resources)).map((extractor) => weighted(extractor, doubts)),
  ];
}

/** Beside types that have examples, one with neither examples nor a description has too little to ask about. */
function askedTypes({ schema, options }: Plan, { structure }: Learnt, served: ReadonlySet<string>): Schema {
  const isChosen = options.extractors?.includes("qa") ?? true;
  return filterSchema(
    schema,
    (key, { description }) =>
      isChosen && isInPart(key, "structure") && !served.has(key) && (!structure || description !== undefined),
  );
}

/** Extractors for every item of the schema: learnt ones where there are examples, and the others elsewhere. */
export async function assembleExtractors(
  plan: Plan,
  learnt: Learnt,
  served: ReadonlySet<string>,
  resources: Resources,
): Promise<Extractor[]> {
  const { schema, options } = plan;
  const { models } = resources;
  const heads =
    learnt.structure &&
    structureExtractor(learnt.structure.model, await models.get("encoder", learnt.structure.adapter), schema, served);
  const asked = askedTypes(plan, learnt, served);
  const asking = itemsOf(asked).length > 0 ? askingExtractor(asked, await models.get("qa"), heads) : undefined;
  const extractors = [heads ?? [], asking ?? [], await forVariables(plan, learnt, served, resources)].flat();

  const answered = new Set([
    ...served,
    ...keyedItems(asked).keys(),
    ...extractors.flatMap(({ thresholds }) => [...thresholds.keys()].map((name) => VARIABLE_PREFIX + name)),
  ]);
  const left = itemsOf(filterSchema(schema, (key) => !answered.has(key))).map(({ name }) => name);
  const why = options.extractors
    ? `${options.extractors.join(", ")} cannot answer for`
    : "With no examples and no description, nothing will be found for";
  if (extractors.length === 0)
    throw new AdduceError(
      "bad-usage",
      `${why} any item of this schema. Choose other extractors, or give examples or keywords.`,
    );
  const labelled = schema.entities.filter(({ label }) => label).map(({ name }) => name);
  if (labelled.length > 0)
    options.onWarning?.(`No extractor gives normalised labels, so \`label\` has no effect on ${labelled.join(", ")}.`);
  if (left.length > 0) options.onWarning?.(`${why} ${left.join(", ")}.`);
  return extractors;
}
