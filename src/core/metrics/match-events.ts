import { groupBy } from "../lists.js";
import type { DocumentRecord } from "../record.js";
import { takeGreedily } from "./greedy-pairs.js";
import { entitiesOf, type Entity } from "./listing.js";
import { type KeyedItem, matchByKey, type Outcome } from "./outcome.js";
import { type Pair, scorable, standing } from "./pair.js";

/** For each predicted entity, the gold one of its type with which it shares most strings. Each is used once. */
function goldPartners(golds: Entity[], predictions: Entity[]): Map<Entity, Entity> {
  const strings = predictions.flatMap(({ type, texts }, index) =>
    texts.map((text) => ({ key: `${type}\n${text}`, index })),
  );
  const holders = groupBy(strings, ({ key }) => key);
  const candidates = golds.flatMap((gold) => {
    const shared = groupBy(
      gold.texts.flatMap((text) => holders.get(`${gold.type}\n${text}`) ?? []),
      ({ index }) => index,
    );
    return [...shared]
      .sort(([a], [b]) => a - b)
      .map(([index, { length }]) => ({ gold, predicted: predictions[index]!, similarity: length }));
  });
  return new Map(takeGreedily(candidates).map(({ gold, predicted }) => [predicted, gold]));
}

function eventItems(record: DocumentRecord, entities: Entity[], identify: (entity: Entity) => string): KeyedItem[] {
  const events = standing(record.events);
  const entityById = new Map(entities.map((entity) => [entity.id, entity]));
  const eventTypes = new Map(events.map(({ id, type }) => [id, type]));
  return events.map(({ type, trigger, roles, confidence }) => {
    const fillers = Object.entries(roles).flatMap(([role, ids]) =>
      ids.map((id) => {
        const [nested, entity] = [eventTypes.get(id), entityById.get(id)];
        if (nested !== undefined || !entity)
          return { key: `${role}\nevent ${nested}`, summary: `${role}: ${nested ?? "?"}`, ranges: [] };
        const first = entity.mentions[0]!;
        return { key: `${role}\n${identify(entity)}`, summary: `${role}: ${first.quote}`, ranges: [first] };
      }),
    );
    return {
      type,
      key: [type, ...[...new Set(fillers.map(({ key }) => key))].sort()].join("\n"),
      summary: fillers.map(({ summary }) => summary).join("; "),
      ranges: [...(trigger ? [trigger] : []), ...fillers.flatMap(({ ranges }) => ranges)],
      confidence,
    };
  });
}

/** An event is right if its type and all its arguments are. A nested event counts by its type; triggers do not count. */
export function matchEvents({ gold, predicted }: Pair): Outcome[] {
  const [golds, predictions] = [entitiesOf(gold), entitiesOf(predicted)];
  const partners = goldPartners(golds, predictions);
  const goldName = ({ id }: Entity): string => `gold ${id}`;
  const predictedName = (entity: Entity): string =>
    partners.has(entity) ? goldName(partners.get(entity)!) : `predicted ${entity.id}`;
  return matchByKey(
    scorable(eventItems(gold, golds, goldName), gold),
    scorable(eventItems(predicted, predictions, predictedName), gold),
  );
}
