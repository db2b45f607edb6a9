import { matchEvents } from "../core/metrics/match-events.js";
import { matchEntities, matchMentions, matchRelations } from "../core/metrics/match-spans.js";
import type { Outcome } from "../core/metrics/outcome.js";
import type { Pair } from "../core/metrics/pair.js";
import { matchSlot, type Slot, slotsOf } from "../core/metrics/slots.js";
import type { Schema, SchemaItem } from "../core/schema.js";
import type { Kind } from "./evaluation.js";

export interface Matched {
  kind: Kind;
  items: SchemaItem[];
  /** A list for each document. */
  outcomes: Outcome[][];
}

/** Strict outcomes for each kind of finding that the schema has, and each document's slots. */
export function matchPairs(pairs: readonly Pair[], schema: Schema): { matched: Matched[]; slots: Slot[][] } {
  const slots = pairs.map((pair) => slotsOf(pair, schema.variables));
  const kinds: [Kind, SchemaItem[], (pair: Pair, document: number) => Outcome[]][] = [
    ["mentions", schema.entities, matchMentions],
    ["entities", schema.entities, matchEntities],
    ["relations", schema.relations, matchRelations],
    ["events", schema.events, matchEvents],
    ["values", schema.variables, (_, document) => slots[document]!.flatMap(matchSlot)],
  ];
  const matched = kinds
    .filter(([, items]) => items.length > 0)
    .map(([kind, items, match]) => ({ kind, items, outcomes: pairs.map(match) }));
  return { matched, slots };
}
