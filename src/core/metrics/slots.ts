import { groupBy } from "../lists.js";
import type { Value } from "../record.js";
import type { Variable } from "../schema.js";
import { isHit, valueKey } from "./is-hit.js";
import { byConfidence, type Outcome } from "./outcome.js";
import { isComplete, type Pair, standing } from "./pair.js";

/** One variable in one document, for one speaker if it is per speaker. */
export interface Slot {
  variable: Variable;
  /** Each distinct gold value; none where the document does not say. */
  answers: Answer[];
  /** Most confident first. */
  candidates: Candidate[];
}

export interface Answer {
  /** With the evidence of every gold finding that has this value. */
  gold: Value;
  /** The place, from 1, of the first candidate that hits it, or else `Infinity`. */
  rank: number;
}

export interface Candidate {
  value: Value;
  confidence: number;
  right: boolean;
}

function fillSlot(variable: Variable, golds: Value[], predictions: Value[]): Slot {
  const stated = golds.filter(({ value }) => value !== null);
  const candidates = byConfidence(predictions.filter(({ value }) => value !== null)).map((value) => ({
    value,
    confidence: value.confidence ?? 1,
    right: stated.some((gold) => isHit(value, gold)),
  }));
  const answers = Array.from(groupBy(stated, valueKey), ([key, same]) => ({
    gold: { ...same[0]!, evidence: same.flatMap(({ evidence }) => evidence) },
    rank: candidates.findIndex(({ value, right }) => right && valueKey(value) === key) + 1 || Infinity,
  }));
  return { variable, answers, candidates };
}

/** The slots on which the gold speaks: all those of a variable that it is complete for, and any with an accepted value. */
export function slotsOf({ gold, predicted }: Pair, variables: readonly Variable[]): Slot[] {
  const [golds, predictions] = [gold, predicted].map(({ values }) =>
    groupBy(standing(values), ({ variable }) => variable),
  );
  const speakers = [...(gold.turns ?? []), ...standing(gold.values)].flatMap(({ speaker }) => speaker ?? []);
  return variables.flatMap((variable) => {
    const bySpeaker = (values: Value[] = []): Map<string | undefined, Value[]> =>
      groupBy(values, ({ speaker }) => (variable.perSpeaker ? speaker : undefined));
    const [known, proposed] = [bySpeaker(golds!.get(variable.name)), bySpeaker(predictions!.get(variable.name))];
    const everyone = variable.perSpeaker && speakers.length > 0 ? speakers : [undefined];
    const scored = isComplete(gold, variable.name) ? [...everyone, ...known.keys(), ...proposed.keys()] : known.keys();
    return Array.from(new Set(scored), (speaker) =>
      fillSlot(variable, known.get(speaker) ?? [], proposed.get(speaker) ?? []),
    );
  });
}

/** The slot's prediction is its best candidate, or where several values can hold, the best one for each value. */
export function matchSlot({ variable, answers, candidates }: Slot): Outcome[] {
  const chosen = variable.multiple
    ? Array.from(groupBy(candidates, ({ value }) => valueKey(value)).values(), ([best]) => best!)
    : candidates.slice(0, 1);
  const outcomeOf = ({ value, speaker, evidence, confidence }: Value, result: Outcome["result"]): Outcome => ({
    type: variable.name,
    summary: speaker === undefined ? String(value) : `${speaker}: ${value}`,
    ranges: evidence,
    confidence: result === "missed" ? undefined : confidence,
    result,
  });
  return [
    ...chosen.map(({ value, right }) => outcomeOf(value, right ? "right" : "wrong")),
    ...answers
      .filter(({ rank }) => !chosen.includes(candidates[rank - 1]!))
      .map(({ gold }) => outcomeOf(gold, "missed")),
  ];
}
