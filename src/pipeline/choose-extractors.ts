import { AdduceError } from "../core/errors.js";
import { suggestName } from "../core/parse/names.js";
import type { Variable } from "../core/schema.js";
import type { Extractor } from "../extractors/extractor.js";
import type { PassageSearch } from "../extractors/search/passage-search.js";
import { answerExtractor } from "../extractors/variables/answer-extractor.js";
import { keywordExtractor } from "../extractors/variables/keyword-extractor.js";
import { nliExtractor } from "../extractors/variables/nli-extractor.js";
import { qaNliExtractor, qaSimilarityExtractor } from "../extractors/variables/qa-extractors.js";
import { semanticExtractor } from "../extractors/variables/semantic-extractor.js";
import type { Models } from "../models/models.js";

/** What extractors are made from. Nothing is loaded until one of them asks. */
export interface Resources {
  models: Models;
  search: () => Promise<PassageSearch>;
}

interface Maker {
  /** Whether it chooses among fixed values, rather than reading a number, date or text. */
  isForCategories: boolean;
  make(variables: Variable[], resources: Resources): Promise<Extractor>;
}

const forCategories = (make: Maker["make"]): Maker => ({ isForCategories: true, make });

/** The extractors that need no examples. */
const MAKERS: Record<string, Maker> = {
  nli: forCategories(async (variables, { models, search }) =>
    nliExtractor(variables, ...(await Promise.all([search(), models.get("nli")]))),
  ),
  qa: {
    isForCategories: false,
    make: async (variables, { models, search }) => answerExtractor(variables, await search(), await models.get("qa")),
  },
  keywords: forCategories((variables) => Promise.resolve(keywordExtractor(variables))),
  search: forCategories(async (variables, { search }) => semanticExtractor(variables, await search())),
  "qa-nli": forCategories(async (variables, { models }) =>
    qaNliExtractor(variables, await models.get("qa"), await models.get("nli")),
  ),
  "qa-similarity": forCategories(async (variables, { models, search }) =>
    qaSimilarityExtractor(variables, await models.get("qa"), await search()),
  ),
};

const NAMES = ["learnt", ...Object.keys(MAKERS)];
const DEFAULTS = ["nli", "qa", "keywords"];

export function checkExtractorNames(names: readonly string[] = []): void {
  const unknown = names.find((name) => !NAMES.includes(name));
  if (unknown !== undefined)
    throw new AdduceError("bad-usage", `There is no extractor "${unknown}". ${suggestName(unknown, NAMES)}`);
}

/** The named extractors, or else the default ones, each for those of the variables that it can answer. */
export async function chooseExtractors(
  variables: readonly Variable[],
  resources: Resources,
  names: readonly string[] = DEFAULTS,
): Promise<Extractor[]> {
  const extractors = [];
  for (const [name, maker] of Object.entries(MAKERS)) {
    const own = variables.filter(({ type }) => (type === "category") === maker.isForCategories);
    if (names.includes(name) && own.length > 0) extractors.push(await maker.make(own, resources));
  }
  return extractors.filter(({ thresholds }) => thresholds.size > 0);
}
