import type { DocumentRecord, Mention } from "../record.js";
import { entitiesOf } from "./listing.js";
import { type KeyedItem, matchByKey, type Outcome } from "./outcome.js";
import { type Pair, scorable, standing } from "./pair.js";

function placeOf({ start, end, type }: Mention): string {
  return `${start} ${end} ${type}`;
}

function matchItems({ gold, predicted }: Pair, itemsOf: (record: DocumentRecord) => KeyedItem[]): Outcome[] {
  return matchByKey(scorable(itemsOf(gold), gold), scorable(itemsOf(predicted), gold));
}

/** A mention is right if its type and offsets are. */
export function matchMentions(pair: Pair): Outcome[] {
  return matchItems(pair, (record) =>
    standing(record.mentions).map((mention) => ({
      type: mention.type,
      key: placeOf(mention),
      summary: mention.quote,
      ranges: [mention],
      confidence: mention.confidence,
    })),
  );
}

/** An entity is right if it has exactly the mentions of a gold one. A lone mention is an entity too. */
export function matchEntities(pair: Pair): Outcome[] {
  return matchItems(pair, (record) =>
    entitiesOf(record).map(({ type, texts, mentions }) => ({
      type,
      key: [...new Set(mentions.map(placeOf))].sort().join("\n"),
      summary: texts.join(" = "),
      ranges: mentions,
    })),
  );
}

/** A relation is right if its type, direction and negation are, and the mentions at its ends. */
export function matchRelations(pair: Pair): Outcome[] {
  return matchItems(pair, (record) => {
    const mentions = new Map(record.mentions?.map((mention) => [mention.id, mention]));
    return standing(record.relations).map(({ type, from, to, negated = false, confidence }) => {
      const ends = (to === undefined ? [from] : [from, to]).map((id) => mentions.get(id));
      return {
        type,
        key: [type, negated, ...ends.map((end) => end && placeOf(end))].join("\n"),
        summary: (negated ? "not: " : "") + ends.map((end) => end?.quote ?? "?").join(" → "),
        ranges: ends.filter((end) => end !== undefined),
        confidence,
      };
    });
  });
}
