import { groupBy } from "../lists.js";
import { total } from "../numbers.js";
import type { Counts } from "./counts.js";
import { greedyPairs, type Pairing } from "./greedy-pairs.js";
import type { ListedEntity, ListedEvent, Listing } from "./listing.js";
import { type Letters, lettersOf, stringRatio } from "./string-ratio.js";

export const DEFAULT_SIMILARITY = 0.7;

interface SpeltEntity extends ListedEntity {
  strings: Letters[];
}

function spell(entity: ListedEntity): SpeltEntity {
  return { ...entity, strings: (entity.texts ?? []).map(lettersOf) };
}

function entitySimilarity(gold: SpeltEntity, predicted: SpeltEntity): number {
  let sum = 0;
  for (const a of gold.strings) for (const b of predicted.strings) sum += stringRatio(a, b);
  return (gold.type === predicted.type ? 0.7 : 0) + 0.3 * (sum / (gold.strings.length * predicted.strings.length || 1));
}

/**
 * A pair of one type always beats a pair of two, so only the leftovers need comparing across types. The first entities
 * still left on each side are paired too, although they share nothing.
 */
function pairEntities(golds: SpeltEntity[], predictions: SpeltEntity[]): Pairing<SpeltEntity>[] {
  const pairs = greedyPairs(golds, predictions, (a, b) => (a.type === b.type ? entitySimilarity(a, b) : 0));
  const unpaired = (side: SpeltEntity[]): SpeltEntity[] => {
    const paired = new Set(pairs.flatMap(({ gold, predicted }) => [gold, predicted]));
    return side.filter((entity) => !paired.has(entity));
  };
  pairs.push(...greedyPairs(unpaired(golds), unpaired(predictions), entitySimilarity));
  const [[gold], [predicted]] = [unpaired(golds), unpaired(predictions)];
  return gold && predicted ? [...pairs, { gold, predicted, similarity: 0 }] : pairs;
}

function fillersOf({ roles }: ListedEvent, role: string): string[] | string | undefined {
  return Object.hasOwn(roles, role) ? roles[role] : undefined;
}

/** For each argument of the event, whether the other has it in the same role. */
function foundIn(event: ListedEvent, other: ListedEvent): boolean[] {
  return Object.entries(event.roles).flatMap(([role, ids]) =>
    Array.from(ids, (id) => fillersOf(other, role)?.includes(id) ?? false),
  );
}

function loneSimilarity(gold: ListedEvent, predicted: ListedEvent): number {
  const found = foundIn(gold, predicted);
  const shared = 2 * found.filter(Boolean).length;
  const unshared = [...found, ...foundIn(predicted, gold)].filter((isFound) => !isFound).length;
  return shared / (shared + unshared || 1);
}

function rivalSimilarity(gold: ListedEvent, predicted: ListedEvent): number {
  // The published scorer counts the distinct letters of the type's name as matches.
  let shared = new Set(gold.type).size;
  let unshared = 0;
  for (const role of Object.keys({ ...gold.roles, ...predicted.roles })) {
    const [a, b] = [fillersOf(gold, role), fillersOf(predicted, role)];
    if (a === undefined || b === undefined) {
      unshared += (a ?? b)!.length;
      continue;
    }
    const [goldIds, predictedIds] = [new Set(a), new Set(b)];
    const both = [...goldIds].filter((id) => predictedIds.has(id)).length;
    shared += both;
    unshared += goldIds.size + predictedIds.size - 2 * both;
  }
  return shared / (shared + unshared);
}

function eventSimilarities(golds: ListedEvent[], predictions: ListedEvent[]): number[] {
  const rivals = groupBy(predictions, ({ type }) => type);
  return [...groupBy(golds, ({ type }) => type)].flatMap(([type, gold]) => {
    const predicted = rivals.get(type) ?? [];
    if (gold.length === 1 && predicted.length === 1) return loneSimilarity(gold[0]!, predicted[0]!);
    return greedyPairs(gold, predicted, rivalSimilarity).map(({ similarity }) => similarity);
  });
}

function translate(event: ListedEvent, goldIds: Map<string, string>): ListedEvent {
  const roles = Object.entries(event.roles).map(([role, ids]): [string, string[] | string] => [
    role,
    typeof ids === "string" ? ids : ids.map((id) => goldIds.get(id) ?? id),
  ]);
  return { ...event, roles: Object.fromEntries(roles) };
}

/**
 * Lenient counts of mention strings and of events for one document. It keeps every quirk of the published scorer
 * (docs/evaluation.md lists them), so that figures can be compared. Every gold string meets every predicted one.
 */
export function scoreBySimilarity(
  gold: Listing,
  predicted: Listing,
  threshold = DEFAULT_SIMILARITY,
): { strings: Counts; events: Counts } {
  const events = { right: 0, predicted: predicted.events.length, gold: gold.events.length };
  const [first] = predicted.entities;
  if (!first) return { strings: { right: 0, predicted: 0, gold: gold.events.length }, events };
  if (!first.texts)
    return { strings: { right: 0, predicted: predicted.entities.length, gold: gold.entities.length }, events };

  const pairs = pairEntities(gold.entities.map(spell), predicted.entities.map(spell));
  const stringPairs = pairs.flatMap((pair) => greedyPairs(pair.gold.strings, pair.predicted.strings, stringRatio));
  const goldIds = new Map(pairs.map((pair) => [pair.predicted.id, pair.gold.id]));
  const similarities = eventSimilarities(
    gold.events,
    predicted.events.map((event) => translate(event, goldIds)),
  );
  const stringCount = ({ entities }: Listing): number => total(entities.map(({ texts = [] }) => texts.length));
  return {
    strings: {
      right: stringPairs.filter(({ similarity }) => similarity > threshold).length,
      predicted: stringCount(predicted),
      gold: stringCount(gold),
    },
    events: { ...events, right: similarities.filter((similarity) => similarity >= threshold).length },
  };
}
