import { sigmoid, softmaxOf } from "../../core/numbers.js";
import type { Variable } from "../../core/schema.js";
import type { Transformer } from "../../models/transformer/transformer.js";
import type { Candidate, Extractor } from "../extractor.js";
import type { Reading } from "../reading.js";
import { namingPassages } from "../search/naming-passages.js";
import { opposition } from "../search/negation.js";
import type { PassageSearch } from "../search/passage-search.js";
import { type Hit, relevanceOf, searchHits } from "../search/search-hits.js";
import { isYes, isYesOrNo, statementOf } from "../search/wording.js";
import { judgeValues } from "./judge-values.js";

export const UNLEARNT_THRESHOLD = 0.25;

/** The NLI model is most of the cost, so it reads only the best passages, and only those close to the very best. */
const SHORTLIST = { size: 3, mostBehind: 0.12 };
/** Below this, not even the NLI model's certainty could lift a passage to the threshold. */
const HOPELESS = -3.2;
/** Passages tend to agree, so once a value is rejected in one, it is less likely to be accepted in the next. */
const REPEAT_DISCOUNT = 0.5;

// Weights in log-odds: of the NLI model's verdict on a passage's relevance, of the search on its value, and of each on a denial.
const RELEVANCE = { support: 2, denial: 1.5 };
const QUERY_WEIGHT = 5;
const DENIAL = { no: 0.7, yes: -0.4, lean: -1 };
const OPPOSITION = { plain: 4, qualified: 1, none: 0 };
const LENGTHS = { short: 60, long: 200 };

const smoothLog = (probability: number): number => Math.log(probability + 0.01);

/** For each value, the chance that the passage is its evidence. */
function chancesOf(variable: Variable, hit: Hit, premise: string, supports: readonly number[]): number[] {
  if (!isYesOrNo(variable)) {
    const relevance = sigmoid(relevanceOf(hit) + RELEVANCE.support * Math.max(...supports));
    return softmaxOf(supports.map((support, index) => smoothLog(support) + QUERY_WEIGHT * hit.scores[index]!)).map(
      (share) => relevance * share,
    );
  }
  const yesIndex = variable.values.findIndex(isYes);
  const [yes, no] = [supports[yesIndex]!, supports[1 - yesIndex]!];
  const relevance = sigmoid(relevanceOf(hit) + RELEVANCE.support * yes + RELEVANCE.denial * no);
  // In a long passage a small NLI model finds most true statements neutral, or takes any "not" for a contradiction, so
  // one on the subject leans towards yes. A short one that is negated is a denial, even where the model misses it.
  const brevity = Math.min(1, Math.max(0, (LENGTHS.long - premise.length) / (LENGTHS.long - LENGTHS.short)));
  const opposed = opposition(premise, statementOf(variable, variable.values[yesIndex]!));
  const lean = DENIAL.lean + brevity * OPPOSITION[opposed];
  const denial = sigmoid(DENIAL.no * smoothLog(no) + DENIAL.yes * smoothLog(yes) + lean);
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
  async function judge(reading: Reading, variable: Variable, asked = variable, query?: number): Promise<Candidate[]> {
    const scopes = (await searchHits(search, reading, variable, query)).map(async (all) => {
      const hits = worthReading(all, query === undefined ? asked.values.length : 1, reading.options.top);
      const passages = hits.map(({ index }) => reading.passages[index]!);
      const premises = passages.map((passage) => reading.inContext(passage));
      const judged = await judgeValues(nli, asked, premises);
      const candidates = hits.flatMap((hit, place) => {
        const chances = chancesOf(asked, hit, premises[place]!, judged[place]!);
        const where = reading.placeOf(variable, passages[place]!);
        if (query === undefined)
          return asked.values.map(({ name }, index) => ({ ...where, value: name, confidence: chances[index]! }));
        // The values' queries share their subject, so the search alone cannot tell a value from its siblings.
        const isSingledOut = namingPassages(reading, variable).get(hit.index)?.includes(query);
        return {
          ...where,
          value: variable.values[query]!.name,
          confidence: chances[0]! * (isSingledOut ? 1 : judged[place]![0]!),
        };
      });
      return discountRepeats(candidates);
    });
    return (await Promise.all(scopes)).flat();
  }

  /** Where several values can hold at once, each is a yes/no question of its own. */
  function judgeApart(reading: Reading, variable: Variable): Promise<Candidate[]>[] {
    return variable.values.map((choice, query) => {
      const values = [
        { name: "yes", statement: statementOf(variable, choice), keywords: [] },
        { name: "no", keywords: [] },
      ];
      return judge(reading, variable, { ...variable, values }, query);
    });
  }

  return {
    name: "nli",
    thresholds: new Map(variables.map(({ name }) => [name, UNLEARNT_THRESHOLD])),
    async propose(reading) {
      const judging = variables.flatMap((variable) =>
        variable.multiple && !isYesOrNo(variable) ? judgeApart(reading, variable) : judge(reading, variable),
      );
      return { candidates: (await Promise.all(judging)).flat() };
    },
  };
}
