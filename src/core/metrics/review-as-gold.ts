import { groupBy } from "../lists.js";
import type { DocumentRecord, Value } from "../record.js";
import { isHit, sharesEvidence } from "./is-hit.js";
import { isComplete, standing } from "./pair.js";

function slotOf({ variable, speaker }: Value): string {
  return JSON.stringify([variable, speaker]);
}

/**
 * The predicted values with the verdicts that a reviewer who knows the gold would give. A value on which the gold is
 * silent, without being complete for its variable, gets no verdict.
 */
export function reviewAsGold(gold: DocumentRecord, predicted: DocumentRecord): DocumentRecord {
  const slots = groupBy(standing(gold.values), slotOf);
  const values = (predicted.values ?? []).map((candidate): Value => {
    const known = slots.get(slotOf(candidate));
    if (!known && !isComplete(gold, candidate.variable)) return candidate;
    const stated = (known ?? []).filter(({ value }) => value !== null);
    const isRight = candidate.value === null ? stated.length === 0 : stated.some((answer) => isHit(candidate, answer));
    if (isRight) return { ...candidate, verdict: "accepted" };
    const isRelevant = stated.some((answer) => sharesEvidence(candidate, answer));
    return { ...candidate, verdict: "rejected", ...(isRelevant && { relevant: true }) };
  });
  return { id: gold.id, text: gold.text, ...(gold.turns && { turns: gold.turns }), complete: [], values };
}
