import { dot, mean } from "../../core/numbers.js";
import type { Variable } from "../../core/schema.js";
import type { Extractor } from "../extractor.js";
import type { PassageSearch } from "../search/passage-search.js";
import { questionsOf } from "../search/wording.js";
import { nearestValue } from "./nearest-value.js";
import { shortlist } from "./shortlist.js";

const THRESHOLD = 0.2;
const SHORTLIST = 5;

/** Semantic search: a passage's mean cosine with the questions, times its cosine with the closest value. */
export async function semanticExtractor(variables: readonly Variable[], search: PassageSearch): Promise<Extractor> {
  const prepared = await Promise.all(
    variables.map(async (variable) => ({
      variable,
      questions: await search.embed(questionsOf(variable)),
      nearest: await nearestValue(search, variable),
    })),
  );
  return {
    name: "search",
    thresholds: new Map(variables.map(({ name }) => [name, THRESHOLD])),
    async propose(reading) {
      const embedded = await search.passages(reading);
      const candidates = prepared.flatMap(({ variable, questions, nearest }) =>
        [...reading.scopes(variable).values()].flatMap((scope) => {
          const all = scope.map((index) => {
            const { vector } = embedded[index]!;
            const { value, cosine } = nearest(vector);
            const relevance = Math.max(0, mean(questions.map((question) => dot(vector, question.vector))));
            return { ...reading.placeOf(variable, reading.passages[index]!), value, confidence: relevance * cosine };
          });
          return shortlist(reading, all, SHORTLIST, ({ confidence }) => confidence);
        }),
      );
      return { candidates };
    },
  };
}
