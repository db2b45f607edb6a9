import { total } from "../numbers.js";
import { EVIDENCE_LIMIT, type Value } from "../record.js";
import { lengthOf, overlaps } from "../span.js";
import { plainText } from "../words.js";

/** Equal for values that differ only in case or spacing. */
export function valueKey({ value }: Value): string {
  return plainText(String(value)).toLowerCase();
}

export function sharesEvidence(candidate: Value, gold: Value): boolean {
  return candidate.evidence.some((span) => gold.evidence.some((other) => overlaps(span, other)));
}

/** Long evidence would overlap anything. A value that a person wrote, and so has no confidence, is exempt. */
function isCheckable({ evidence, confidence }: Value): boolean {
  const length = total(evidence.map(lengthOf));
  return confidence === undefined || (length > 0 && length <= EVIDENCE_LIMIT);
}

/**
 * Whether a candidate for the gold's variable and speaker has its value, in the right place. The place is not checked
 * where the gold gives none, nor for a speaker, who may assert one value many times.
 */
export function isHit(candidate: Value, gold: Value): boolean {
  if (gold.value === null || valueKey(candidate) !== valueKey(gold) || !isCheckable(candidate)) return false;
  return gold.speaker !== undefined || gold.evidence.length === 0 || sharesEvidence(candidate, gold);
}
