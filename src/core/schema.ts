/** A schema with its shorthands expanded. `parseSchema` makes one from what a user writes. */
export interface Schema {
  name?: string;
  variables: Variable[];
  entities: EntityType[];
  relations: RelationType[];
  events: EventType[];
}

export interface SchemaItem {
  name: string;
  description?: string;
  hints: string[];
}

export interface Variable extends SchemaItem {
  /** A yes/no variable is a `category` with a `statement`. */
  type: "category" | "number" | "date" | "text";
  statement?: string;
  questions: string[];
  /** Empty unless the type is `category`. */
  values: Choice[];
  /** Phrases that point to the variable, and not to one of its values. */
  keywords: string[];
  perSpeaker: boolean;
  multiple: boolean;
}

export interface Choice {
  name: string;
  /** What the value asserts. */
  statement?: string;
  keywords: string[];
}

export interface EntityType extends SchemaItem {
  attributes: Record<string, string[]>;
  label: boolean;
}

export interface RelationType extends SchemaItem {
  from: string[];
  /** Absent on a unary relation. */
  to?: string[];
  negatable: boolean;
}

export interface EventType extends SchemaItem {
  /** Each role lists entity types, and event types behind `EVENT_PREFIX`. */
  roles: Record<string, string[]>;
}

export const EVENT_PREFIX = "event:";
export const RELATION_PREFIX = "relation:";
export const VARIABLE_PREFIX = "variable:";

export function itemsOf(schema: Schema): SchemaItem[] {
  return [...schema.variables, ...schema.entities, ...schema.relations, ...schema.events];
}

/** Each item under a key that no other has: an entity type and an event type may share a name. */
export function keyedItems({ variables, entities, relations, events }: Schema): Map<string, SchemaItem> {
  const keyed = (prefix: string, items: SchemaItem[]): [string, SchemaItem][] =>
    items.map((item) => [prefix + item.name, item]);
  return new Map([
    ...keyed(VARIABLE_PREFIX, variables),
    ...keyed("", entities),
    ...keyed(RELATION_PREFIX, relations),
    ...keyed(EVENT_PREFIX, events),
  ]);
}

/** The schema with only the items whose keys pass. */
export function filterSchema(schema: Schema, passes: (key: string, item: SchemaItem) => boolean): Schema {
  const kept = new Set([...keyedItems(schema)].filter(([key, item]) => passes(key, item)).map(([, item]) => item));
  const only = <T extends SchemaItem>(items: T[]): T[] => items.filter((item) => kept.has(item));
  return {
    ...schema,
    variables: only(schema.variables),
    entities: only(schema.entities),
    relations: only(schema.relations),
    events: only(schema.events),
  };
}

/** A name as words: `minimum_term` and `MinimumTerm` both give "minimum term". */
export function spokenName(name: string): string {
  return name
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .replace(/[_-]+/g, " ")
    .toLowerCase();
}
