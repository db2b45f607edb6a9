import { type DocumentRecord, entityOf, type Finding } from "../record.js";

export function nameOf(finding: Finding): string {
  return "variable" in finding ? finding.variable : finding.type;
}

export function findingsOf({ mentions = [], relations = [], events = [], values = [] }: DocumentRecord): Finding[] {
  return [...mentions, ...relations, ...events, ...values];
}

type Standing = Pick<Finding, "verdict" | "confidence" | "by">;

/** What a person wrote or checked. A proposal that nobody read, even one accepted in bulk, teaches nothing. */
function isJudged({ verdict, confidence, by }: Standing): boolean {
  return verdict === undefined ? confidence === undefined && by === undefined : verdict !== "bulk";
}

export function isAccepted(finding: Standing): boolean {
  return isJudged(finding) && finding.verdict !== "rejected";
}

/**
 * The record with only its judged findings, each `accepted` or `rejected`. Accepting a relation or an event accepts the
 * mentions that it joins. The record is not complete for a name that still has unjudged proposals.
 */
export function keepJudged(record: DocumentRecord, complete: readonly string[]): DocumentRecord {
  const ends = new Set(record.relations?.filter(isAccepted).flatMap(({ from, to }) => [from, to]));
  const fillers = new Set(record.events?.filter(isAccepted).flatMap(({ roles }) => Object.values(roles).flat()));
  const implied = new Set<Finding>(
    record.mentions?.filter((mention) => ends.has(mention.id) || fillers.has(entityOf(mention))),
  );
  const open = new Set<string>();
  const keep = <T extends Finding>(findings: T[] = []): T[] =>
    findings.flatMap((finding) => {
      if (isJudged(finding) || implied.has(finding))
        return { ...finding, verdict: finding.verdict === "rejected" ? "rejected" : "accepted" };
      open.add(nameOf(finding));
      return [];
    });
  const { mentions, relations, events, values } = record;
  const judged = { mentions: keep(mentions), relations: keep(relations), events: keep(events), values: keep(values) };
  return { ...record, ...judged, complete: complete.filter((name) => !open.has(name)) };
}
