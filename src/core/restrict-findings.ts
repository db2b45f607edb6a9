import { type DocumentRecord, entityOf } from "./record.js";
import { EVENT_PREFIX, RELATION_PREFIX, type Schema, VARIABLE_PREFIX } from "./schema.js";

type Findings = Pick<DocumentRecord, "mentions" | "relations" | "events" | "values">;

/**
 * The findings of the items that have these keys. A mention of another of the schema's types stays if a kept relation or
 * event needs it; a link to anything that is gone goes too.
 */
export function restrictFindings(findings: Findings, keys: ReadonlySet<string>, schema: Schema): Required<Findings> {
  const known = new Set(schema.entities.map(({ name }) => name));
  const possible = (findings.mentions ?? []).filter(({ type }) => known.has(type));
  const ids = new Set<string | undefined>([undefined, ...possible.map(({ id }) => id)]);
  const relations = (findings.relations ?? []).filter(
    ({ type, from, to }) => keys.has(RELATION_PREFIX + type) && ids.has(from) && ids.has(to),
  );
  const kept = (findings.events ?? []).filter(({ type }) => keys.has(EVENT_PREFIX + type));
  const fillers = new Set([...possible.map(entityOf), ...kept.map(({ id }) => id)]);
  const events = kept.map((event) => {
    const roles = Object.entries(event.roles).map(([role, own]): [string, string[]] => [
      role,
      own.filter((id) => fillers.has(id)),
    ]);
    return { ...event, roles: Object.fromEntries(roles.filter(([, own]) => own.length > 0)) };
  });
  const ends = new Set(relations.flatMap(({ from, to }) => [from, to]));
  const used = new Set(events.flatMap(({ roles }) => Object.values(roles).flat()));
  return {
    mentions: possible.filter(
      (mention) => keys.has(mention.type) || ends.has(mention.id) || used.has(entityOf(mention)),
    ),
    relations,
    events,
    values: (findings.values ?? []).filter(({ variable }) => keys.has(VARIABLE_PREFIX + variable)),
  };
}
