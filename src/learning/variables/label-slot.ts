import { maxBy } from "../../core/lists.js";
import { logit, softmaxOf } from "../../core/numbers.js";
import type { DocumentRecord, Value } from "../../core/record.js";
import type { Variable } from "../../core/schema.js";
import { firstEndingAfter, lengthOf, overlapping, type Range } from "../../core/span.js";
import { findNumbers } from "../../core/values/find-numbers.js";
import { readValue } from "../../core/values/read-value.js";
import type { Slot } from "../../extractors/learnt/slots.js";
import type { Reading } from "../../extractors/reading.js";

/** What an example says of one passage. */
export interface Judgement {
  isRelevant: boolean;
  /** The values that it is known to support, and known not to. */
  supports: number[];
  denies: number[];
  /** Nobody pointed to the passage: it is the likeliest source of a value that was coded without evidence. */
  isGuessed?: boolean;
}

export interface LabelledSlot extends Slot {
  document: number;
  /** The accepted values, by index. A variable without fixed values has the one value 0. */
  stated: number[];
  /** By passage index. */
  judged: Map<number, Judgement>;
  /** Whether the passages that are not judged are known to be beside the point. */
  isExhaustive: boolean;
}

function passagesUnder({ passages }: Reading, evidence: readonly Range[]): number[] {
  return evidence.flatMap((span) => {
    const first = firstEndingAfter(passages, span.start);
    const shared = (passage: Range): number => Math.min(span.end, passage.end) - Math.max(span.start, passage.start);
    // Evidence that only brushes a neighbouring passage does not make that one relevant.
    const isCovered = (passage: Range): boolean => shared(passage) >= 0.3 * Math.min(lengthOf(passage), lengthOf(span));
    return overlapping(passages, span).flatMap((passage, step) => (isCovered(passage) ? first + step : []));
  });
}

function holdsValue(text: string, variable: Variable, value: Value["value"]): boolean {
  if (variable.type === "text") return text.toLowerCase().includes(String(value).toLowerCase());
  return readValue(variable, text).includes(value!) || findNumbers(text).some((number) => number.value === value);
}

function likeliestSource(
  reading: Reading,
  variable: Variable,
  { entries }: Slot,
  value: Value["value"],
  index: number,
): number | undefined {
  if (variable.type !== "category")
    return entries.find((entry) => holdsValue(reading.textOf(reading.passages[entry.index]!), variable, value))?.index;
  return maxBy(
    entries,
    ({ prior, leanings, names }) => prior + logit(softmaxOf(leanings)[index]!) + (names.includes(index) ? 3 : 0),
  )?.index;
}

/** What the record says of the slot, or nothing if it is silent on it. */
export function labelSlot(
  slot: Slot,
  reading: Reading,
  variable: Variable,
  record: DocumentRecord,
  document: number,
): LabelledSlot | undefined {
  const all = (record.values ?? []).filter((value) => value.variable === variable.name);
  const own = all.filter(({ speaker }) => speaker === slot.speaker);
  // A value that is coded for the whole of a transcript could be any speaker's, so it says nothing against this one.
  const isUnassigned = all.some(
    ({ speaker, evidence, value }) => speaker === undefined && evidence.length === 0 && value !== null,
  );
  const isComplete = (record.complete ?? []).includes(variable.name) && !(isUnassigned && own.length === 0);
  if (own.length === 0 && !isComplete) return undefined;

  const indexOf = ({ value }: Value): number =>
    Math.max(
      0,
      variable.values.findIndex(({ name }) => name === value),
    );
  const judged = new Map<number, Judgement>();
  const judgementOf = (passage: number): Judgement =>
    judged.get(passage) ?? judged.set(passage, { isRelevant: false, supports: [], denies: [] }).get(passage)!;
  const accepted = own.filter(({ verdict, value }) => verdict === "accepted" && value !== null);
  for (const value of own.filter((finding) => finding.value !== null)) {
    const isAccepted = value.verdict === "accepted";
    const guess =
      isAccepted && value.evidence.length === 0
        ? likeliestSource(reading, variable, slot, value.value, indexOf(value))
        : undefined;
    for (const passage of guess === undefined ? passagesUnder(reading, value.evidence) : [guess]) {
      const judgement = judgementOf(passage);
      judgement.isRelevant ||= isAccepted || value.relevant === true;
      judgement.isGuessed ||= guess !== undefined;
      judgement[isAccepted ? "supports" : "denies"].push(indexOf(value));
    }
  }
  const isSilent = accepted.length === 0 && own.some(({ verdict, value }) => verdict === "accepted" && value === null);
  const isExhaustive = isSilent || (isComplete && accepted.every(({ evidence }) => evidence.length > 0));
  return { ...slot, document, stated: [...new Set(accepted.map(indexOf))], judged, isExhaustive };
}

/** Whether a passage that the example judged supports a value, or `undefined` where that does not follow. */
export function supportOf(
  { isRelevant, supports, denies }: Judgement,
  value: number,
  valueCount: number,
): boolean | undefined {
  if (supports.length > 0) return supports.includes(value);
  if (!isRelevant || denies.includes(value)) return false;
  return new Set(denies).size === valueCount - 1 ? true : undefined;
}
