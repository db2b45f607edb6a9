import { sigmoid, softmaxOf } from "../../core/numbers.js";
import type { Variable } from "../../core/schema.js";
import type { Transformer } from "../../models/transformer/transformer.js";
import type { Candidate, Extractor } from "../extractor.js";
import type { Reading } from "../reading.js";
import type { PassageSearch } from "../search/passage-search.js";
import { type Hit, relevanceOf, searchHits } from "../search/search-hits.js";
import { isYes, isYesOrNo } from "../search/wording.js";
import { judgeValues } from "./judge-values.js";

export const UNLEARNT_THRESHOLD = 0.25;

/** The NLI model is most of the cost, so it reads only the best passages, and only those close to the very best. */
const SHORTLIST = { size: 3, mostBehind: 0.12 };
/** Below this, not even the NLI model's certainty could lift a passage to the threshold. */
const HOPELESS = -3.2;
/** Passages tend to agree, so once a value is rejected in one, it is less likely to be accepted in the next. */
const REPEAT_DISCOUNT = 0.5;

const smoothLog = (probability: number): number => Math.log(probability + 0.01);

/** For each value, the chance that the passage is its evidence. */
function chancesOf(variable: Variable, hit: Hit, supports: readonly number[]): number[] {
  if (!isYesOrNo(variable)) {
    const relevance = sigmoid(relevanceOf(hit) + 2 * Math.max(...supports));
    return softmaxOf(supports.map((support, index) => smoothLog(support) + 5 * hit.scores[index]!)).map(
      (share) => relevance * share,
    );
  }
  const yesIndex = variable.values.findIndex(isYes);
  const [yes, no] = [supports[yesIndex]!, supports[1 - yesIndex]!];
  const relevance = sigmoid(relevanceOf(hit) + 2 * yes + 1.5 * no);
  // A small NLI model finds most true statements neutral, so a passage on the subject leans towards yes.
  const denial = sigmoid(0.7 * smoothLog(no) - 0.4 * smoothLog(yes) - 1);
  return variable.values.map((choice) => relevance * (isYes(choice) ? 1 - denial : denial));
}

function worthReading(hits: readonly Hit[], valuesEach: number, top?: number): Hit[] {
  const needed = Math.ceil((top ?? 0) / valuesEach);
  const isPromising = (hit: Hit): boolean =>
    hit.behind >= -SHORTLIST.mostBehind && (top !== undefined || relevanceOf(hit) > HOPELESS);
  return hits.filter((hit, rank) => rank < needed || (rank < SHORTLIST.size && isPromising(hit)));
}

function discountRepeats(candidates: Candidate[]): Candidate[] {
  const seen = new Map<Candidate["value"], number>();
  return candidates
    .toSorted((a, b) => b.confidence - a.confidence)
    .map((candidate) => {
      const earlier = seen.get(candidate.value) ?? 0;
      seen.set(candidate.value, earlier + 1);
      return { ...candidate, confidence: candidate.confidence * REPEAT_DISCOUNT ** earlier };
    });
}

/** The default for values with no examples: search finds a few passages, and the NLI model tests the values on them. */
export function nliExtractor(variables: readonly Variable[], search: PassageSearch, nli: Transformer): Extractor {
  /** `only` is the index of a value that is judged on its own, because others can hold beside it. */
  async function judge(reading: Reading, variable: Variable, only?: number): Promise<Candidate[]> {
    const asked = only === undefined ? variable : { ...variable, values: [variable.values[only]!] };
    const scopes = (await searchHits(search, reading, variable, only)).map(async (all) => {
      const hits = worthReading(all, asked.values.length, reading.options.top);
      const judged = await judgeValues(
        nli,
        asked,
        hits.map(({ index }) => reading.inContext(reading.passages[index]!)),
      );
      const candidates = hits.flatMap((hit, place) => {
        const supports = judged[place]!;
        const chances =
          only === undefined ? chancesOf(variable, hit, supports) : [sigmoid(relevanceOf(hit) + 2) * supports[0]!];
        const where = reading.placeOf(variable, reading.passages[hit.index]!);
        return asked.values.map(({ name }, index) => ({ ...where, value: name, confidence: chances[index]! }));
      });
      return discountRepeats(candidates);
    });
    return (await Promise.all(scopes)).flat();
  }

  return {
    name: "nli",
    thresholds: new Map(variables.map(({ name }) => [name, UNLEARNT_THRESHOLD])),
    async propose(reading) {
      const judging = variables.flatMap((variable) =>
        variable.multiple && !isYesOrNo(variable)
          ? variable.values.map((_, index) => judge(reading, variable, index))
          : judge(reading, variable),
      );
      return { candidates: (await Promise.all(judging)).flat() };
    },
  };
}
