import { groupBy, maxBy } from "../../core/lists.js";
import { type DocumentRecord, entityOf, type Event, type Mention } from "../../core/record.js";
import type { Schema } from "../../core/schema.js";
import { contains } from "../../core/span.js";
import { isPronoun, plainText } from "../../core/words.js";
import { printable } from "../printable.js";
import { paint, standingOf, type TableStyle } from "./style.js";
import { wrap } from "./wrap.js";

/** The fullest ways to name an entity: its first description, and its proper name if it has another. */
function nameOf(mentions: readonly Mention[], near = 0): string {
  const named = mentions.filter(({ quote }) => !isPronoun(quote));
  const nearest = maxBy(named, ({ start }) => -Math.abs(start - near)) ?? mentions[0]!;
  const properName = named.find(
    ({ quote, type }) => !/(^|\s)\p{Ll}/u.test(quote) && !quote.toLowerCase().includes(type.toLowerCase()),
  );
  const shown =
    properName && !nearest.quote.includes(properName.quote) && !contains(properName, nearest)
      ? [nearest, properName]
      : [nearest];
  const description =
    shown.length === 1 && nearest === properName
      ? named.find(({ end }) => Math.abs(end - nearest.start) <= 2)
      : undefined;
  return [...(description ? [description] : []), ...shown].map(({ quote }) => plainText(quote)).join(", ");
}

/** Each event as who does what to what, on what condition: its roles come in the schema's order. */
function eventLines(
  events: readonly Event[],
  entities: ReadonlyMap<string, Mention[]>,
  schema: Schema,
  style: TableStyle,
): string[] {
  const eventsById = new Map(events.map((event) => [event.id, event]));
  const titleOf = ({ trigger }: Event): string => (trigger ? ` “${printable(trigger.quote)}”` : "");
  return events.flatMap((event) => {
    const order = Object.keys(schema.events.find(({ name }) => name === event.type)?.roles ?? {});
    const roles = Object.entries(event.roles).sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
    const column = Math.max(0, ...roles.map(([role]) => role.length)) + 8;
    const fillerLines = roles.flatMap(([role, ids]) =>
      ids.flatMap((id) => {
        const nested = eventsById.get(id);
        const text = nested ? `the ${nested.type}${titleOf(nested)}` : nameOf(entities.get(id)!, event.trigger?.start);
        const [first = "", ...rest] = wrap(text, column, style.width);
        return [paint(style, "dim", `      ${printable(role)}`.padEnd(column)) + first.slice(column), ...rest];
      }),
    );
    return [
      `  ${paint(style, "bold", printable(event.type))}${titleOf(event)}  ${paint(style, "dim", standingOf(event, event.trigger))}`,
      ...fillerLines,
    ];
  });
}

function entityLines(entities: ReadonlyMap<string, Mention[]>, style: TableStyle): string[] {
  return [...groupBy(entities.values(), (mentions) => mentions[0]!.type)].flatMap(([type, own]) => [
    `  ${paint(style, "bold", printable(type))}`,
    ...own.flatMap((mentions) => {
      const surest = maxBy(mentions, ({ confidence = 0 }) => confidence)!;
      const quotes = [...new Set(mentions.map(({ quote }) => `“${plainText(quote)}”`))].join(" = ");
      const attributes = Object.entries(surest.attributes ?? {}).map(([name, value]) => `${name}: ${value}`);
      const notes = [
        ...attributes,
        mentions.length > 1 && `${mentions.length} mentions`,
        standingOf(surest, mentions[0]),
      ].filter(Boolean);
      return wrap(notes.length > 0 ? `${quotes} (${notes.join(", ")})` : quotes, 6, style.width);
    }),
  ]);
}

/** Events, then relations, then every entity. */
export function structureLines(
  { mentions = [], relations = [], events = [] }: DocumentRecord,
  schema: Schema,
  style: TableStyle,
): string[][] {
  const entities = groupBy(mentions, entityOf);
  const quotes = new Map(mentions.map(({ id, quote }) => [id, `“${plainText(quote)}”`]));
  const relationLines = [...groupBy(relations, ({ type }) => type)].flatMap(([type, own]) => [
    `  ${paint(style, "bold", printable(type))}`,
    ...own.flatMap((relation) => {
      const ends = [relation.from, relation.to].flatMap((id) => (id === undefined ? [] : quotes.get(id)!));
      return wrap(`${relation.negated ? "not: " : ""}${ends.join(" → ")} (${standingOf(relation)})`, 6, style.width);
    }),
  ]);
  return [eventLines(events, entities, schema, style), relationLines, entityLines(entities, style)];
}
