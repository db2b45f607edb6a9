import { groupBy } from "../lists.js";
import { type DocumentRecord, entityOf, type Mention } from "../record.js";
import { standing } from "./pair.js";

/** Entities and events without offsets, as a scorer that compares strings sees them. */
export interface Listing {
  entities: ListedEntity[];
  events: ListedEvent[];
}

export interface ListedEntity {
  id: string;
  type: string;
  /** A model's raw answer may lack them. */
  texts?: string[];
}

export interface ListedEvent {
  id: string;
  type: string;
  /** A model's raw answer may give a bare string, which acts as a list of its characters. */
  roles: Record<string, string[] | string>;
}

/** An entity has the type of its first mention. */
export interface Entity extends Required<ListedEntity> {
  mentions: Mention[];
}

export function entitiesOf(record: DocumentRecord): Entity[] {
  return Array.from(groupBy(standing(record.mentions), entityOf), ([id, mentions]) => ({
    id,
    type: mentions[0]!.type,
    texts: [...new Set(mentions.map(({ quote }) => quote))],
    mentions,
  }));
}

/** Entity ids get the side's name, so that none matches the other side's by luck. Events are numbered in order. */
export function listingOf(record: DocumentRecord, side: "gold" | "predicted"): Listing {
  const events = standing(record.events);
  const numbers = new Map(events.map(({ id }, index) => [id, `v${index + 1}`]));
  const rename = (id: string): string => numbers.get(id) ?? `${side} ${id}`;
  return {
    entities: entitiesOf(record).map(({ id, type, texts }) => ({ id: `${side} ${id}`, type, texts })),
    events: events.map(({ id, type, roles }) => ({
      id: rename(id),
      type,
      roles: Object.fromEntries(Object.entries(roles).map(([role, ids]) => [role, ids.map(rename)])),
    })),
  };
}
