import { groupBy } from "../core/lists.js";
import { roundConfidence } from "../core/numbers.js";
import { EVIDENCE_LIMIT, type Value } from "../core/record.js";
import type { Variable } from "../core/schema.js";
import { firstEndingAfter, lengthOf, overlaps, type Range } from "../core/span.js";
import { locate } from "../documents/locate.js";
import type { Candidate } from "../extractors/extractor.js";
import type { Reading } from "../extractors/reading.js";

export type Attributed = Candidate & { by: string };

/** Candidates for one value whose evidence overlaps. Each extractor counts once, with its best confidence. */
interface Merged extends Candidate {
  votes: Map<string, number>;
}

function byConfidence(a: Candidate, b: Candidate): number {
  return b.confidence - a.confidence || a.evidence.start - b.evidence.start;
}

function union(a: Range, b: Range): Range {
  return { start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) };
}

function mergeOverlapping(candidates: readonly Attributed[]): Merged[] {
  const merged: Merged[] = [];
  for (const { by, ...candidate } of candidates.toSorted((a, b) => a.evidence.start - b.evidence.start)) {
    const last = merged.at(-1);
    const joined = last && overlaps(last.evidence, candidate.evidence) && union(last.evidence, candidate.evidence);
    if (!joined || lengthOf(joined) > EVIDENCE_LIMIT) {
      merged.push({ ...candidate, votes: new Map([[by, candidate.confidence]]) });
      continue;
    }
    last.evidence = joined;
    last.reason ??= candidate.reason;
    last.votes.set(by, Math.max(candidate.confidence, last.votes.get(by) ?? 0));
    // The candidate is wrong only if every extractor is.
    last.confidence = 1 - [...last.votes.values()].reduce((doubt, confidence) => doubt * (1 - confidence), 1);
  }
  return merged;
}

/** With `top`, that many, however doubtful. Otherwise the best that reaches the threshold; each value's, if several can hold. */
function choose(ranked: Merged[], { multiple }: Variable, threshold: number, top?: number): Merged[] {
  if (top !== undefined) return ranked.slice(0, top);
  const confident = ranked.filter(({ confidence }) => confidence >= threshold);
  return [...groupBy(confident, ({ value }) => multiple && value).values()].map(([best]) => best!);
}

function toValue(reading: Reading, { votes, evidence, confidence, reason, ...rest }: Merged): Omit<Value, "id"> {
  const leadIns = reading.passages[firstEndingAfter(reading.passages, evidence.start)]?.leadIns ?? [];
  return {
    ...rest,
    confidence: roundConfidence(confidence),
    evidence: [locate(reading.document, evidence)],
    ...(leadIns.length > 0 && { context: reading.textOf(...leadIns) }),
    by: [...votes.keys()],
    ...(reason && { reason }),
  };
}

/** Merges agreeing candidates, ranks them, and abstains on what is too doubtful. Values come in the schema's order. */
export function rankValues(
  reading: Reading,
  thresholds: ReadonlyMap<Variable, number>,
  candidates: readonly Attributed[],
): Value[] {
  const byVariable = groupBy(candidates, ({ variable }) => variable);
  const chosen = [...thresholds].flatMap(([variable, threshold]) =>
    [...groupBy(byVariable.get(variable.name) ?? [], ({ speaker }) => speaker).values()].flatMap((own) => {
      const ranked = [...groupBy(own, ({ value }) => value).values()].flatMap(mergeOverlapping).sort(byConfidence);
      return choose(ranked, variable, threshold, reading.options.top);
    }),
  );
  return chosen.map((merged, index) => ({ id: `a${index + 1}`, ...toValue(reading, merged) }));
}
