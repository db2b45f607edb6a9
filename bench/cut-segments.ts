import { maxBy } from "#src/core/lists";
import { type DocumentRecord, entityOf, type Event, type Span } from "#src/core/record";
import type { Range } from "#src/core/span";

export interface Segment extends Range {
  id: string;
}

/**
 * A document's mentions and events, as a record for each of its segments. An event goes where its trigger starts, or
 * with no trigger, where most of its fillers are mentioned. It keeps the fillers that are found in that segment.
 */
export function cutSegments(
  { text, mentions = [], events = [] }: DocumentRecord,
  segments: readonly Segment[],
): DocumentRecord[] {
  const parts = segments.map((segment) => {
    const own = mentions.filter(({ start, end }) => segment.start <= start && end <= segment.end);
    return { ...segment, own, entities: new Set(own.map(entityOf)) };
  });
  const homeOf = ({ trigger, roles }: Event): Segment | undefined =>
    trigger
      ? parts.find(({ end }) => trigger.start < end)
      : maxBy(
          parts,
          ({ entities }) =>
            Object.values(roles)
              .flat()
              .filter((id) => entities.has(id)).length,
        );
  return parts.map((part) => {
    const shift = <T extends Span>(span: T): T => ({
      ...span,
      start: span.start - part.start,
      end: span.end - part.start,
    });
    const here = events.filter((event) => homeOf(event) === part);
    const present = new Set([...part.entities, ...here.map(({ id }) => id)]);
    const narrow = ({ trigger, roles, ...event }: Event): Event => {
      const kept = Object.entries(roles).map(([role, ids]) => [role, ids.filter((id) => present.has(id))] as const);
      return {
        ...event,
        ...(trigger && { trigger: shift(trigger) }),
        roles: Object.fromEntries(kept.filter(([, ids]) => ids.length > 0)),
      };
    };
    return {
      id: part.id,
      text: text.slice(part.start, part.end),
      mentions: part.own.map(shift),
      events: here.map(narrow),
    };
  });
}
