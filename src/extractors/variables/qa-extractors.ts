import { maxBy } from "../../core/lists.js";
import { total } from "../../core/numbers.js";
import type { Variable } from "../../core/schema.js";
import type { Passage } from "../../documents/passage.js";
import type { Answer } from "../../models/tasks/answer.js";
import type { Transformer } from "../../models/transformer/transformer.js";
import type { Extractor } from "../extractor.js";
import type { Reading } from "../reading.js";
import type { PassageSearch } from "../search/passage-search.js";
import { askEverywhere } from "./ask-everywhere.js";
import { judgeValues } from "./judge-values.js";
import { nearestValue } from "./nearest-value.js";

const THRESHOLD = 0.1;

type Classify = (
  reading: Reading,
  answers: (Answer & { passage: Passage })[],
) => Promise<{ value: string; chance: number }[]>;

function answerThenClassify(name: string, qa: Transformer, classifiers: ReadonlyMap<Variable, Classify>): Extractor {
  return {
    name,
    thresholds: new Map([...classifiers.keys()].map((variable) => [variable.name, THRESHOLD])),
    async propose(reading) {
      const candidates = [];
      for (const [variable, classify] of classifiers) {
        const answers = await askEverywhere(qa, reading, variable);
        for (const [index, { value, chance }] of (await classify(reading, answers)).entries()) {
          const { passage, probability } = answers[index]!;
          candidates.push({ ...reading.placeOf(variable, passage), value, confidence: probability * chance });
        }
      }
      return { candidates };
    },
  };
}

/** The QA model answers the questions, and the NLI model classifies each answer, read in its sentence, into a value. */
export function qaNliExtractor(variables: readonly Variable[], qa: Transformer, nli: Transformer): Extractor {
  const classifierOf =
    (variable: Variable): Classify =>
    async (reading, answers) => {
      const judged = await judgeValues(
        nli,
        variable,
        answers.map(({ passage }) => reading.inContext(passage)),
      );
      return judged.map((supports) => {
        const chances = variable.values.map(({ name }, index) => ({
          value: name,
          chance: supports[index]! / (total(supports) || 1),
        }));
        return maxBy(chances, ({ chance }) => chance)!;
      });
    };
  return answerThenClassify("qa-nli", qa, new Map(variables.map((variable) => [variable, classifierOf(variable)])));
}

/** The QA model answers the questions, and each answer takes the value that is closest to it by embedding. */
export async function qaSimilarityExtractor(
  variables: readonly Variable[],
  qa: Transformer,
  search: PassageSearch,
): Promise<Extractor> {
  const classifiers = new Map<Variable, Classify>();
  for (const variable of variables) {
    const nearest = await nearestValue(search, variable);
    classifiers.set(variable, async (reading, answers) => {
      const embedded = await search.embed(answers.map((found) => reading.textOf(found)));
      return embedded.map(({ vector }) => nearest(vector)).map(({ value, cosine }) => ({ value, chance: cosine }));
    });
  }
  return answerThenClassify("qa-similarity", qa, classifiers);
}
