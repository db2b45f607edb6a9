import { total } from "../numbers.js";
import type { DocumentRecord, Mention } from "../record.js";
import type { Counts } from "./counts.js";
import { entitiesOf, type Listing, listingOf } from "./listing.js";
import { countOutcomes, type KeyedItem, matchByKey } from "./outcome.js";
import { type Pair, scorable, standing } from "./pair.js";
import { scoreBySimilarity } from "./score-by-similarity.js";

/** The most that the two sides' mention strings may multiply to, in characters, since their comparison is quadratic. */
const COMPARISON_LIMIT = 10_000 ** 2;

function stringItem(type: string, text: string): KeyedItem {
  return { type, key: `${type}\n${text}`, summary: text, ranges: [] };
}

function scorableMentions(record: DocumentRecord, gold: DocumentRecord): Mention[] {
  return scorable(standing(record.mentions), gold);
}

/** A mention is right if it has the type and the words of a gold one, wherever it stands. */
export function countSameTexts({ gold, predicted }: Pair): Counts {
  const itemsOf = (record: DocumentRecord): KeyedItem[] =>
    scorableMentions(record, gold).map(({ type, quote }) => stringItem(type, quote));
  return countOutcomes(matchByKey(itemsOf(gold), itemsOf(predicted)));
}

/** As `countSameTexts`, but a type and string count once in a document. */
export function countDistinctStrings({ gold, predicted }: Pair): Counts {
  const itemsOf = (record: DocumentRecord): KeyedItem[] => {
    const items = scorable(entitiesOf(record), gold).flatMap(({ type, texts }) =>
      texts.map((text) => stringItem(type, text)),
    );
    return [...new Map(items.map((item) => [item.key, item])).values()];
  };
  return countOutcomes(matchByKey(itemsOf(gold), itemsOf(predicted)));
}

/** Each distinct predicted label takes the first unused gold label such that either holds the other's first word. */
export function countSimilarLabels({ gold, predicted }: Pair): Counts {
  const labelsOf = (record: DocumentRecord): Set<string> =>
    new Set(scorableMentions(record, gold).flatMap(({ label }) => label?.trim().toLowerCase() || []));
  const opens = (a: string, b: string): boolean => b.includes(a.split(" ", 1)[0]!);
  const [golds, predictions] = [labelsOf(gold), labelsOf(predicted)];
  const unused = [...golds];
  for (const label of predictions) {
    const index = unused.findIndex((other) => opens(label, other) || opens(other, label));
    if (index >= 0) unused.splice(index, 1);
  }
  return { right: golds.size - unused.length, predicted: predictions.size, gold: golds.size };
}

/** `scoreBySimilarity` on records, or nothing where they pass the limit. */
export function countSimilar(pair: Pair, threshold?: number): { strings: Counts; events: Counts } | undefined {
  const [gold, predicted] = [listingOf(pair.gold, "gold"), listingOf(pair.predicted, "predicted")];
  const sizeOf = ({ entities }: Listing): number =>
    total(entities.flatMap(({ texts = [] }) => texts.map(({ length }) => length)));
  if (sizeOf(gold) * sizeOf(predicted) > COMPARISON_LIMIT) return undefined;

  const score = (
    keep: (entities: Listing["entities"]) => Listing["entities"],
  ): ReturnType<typeof scoreBySimilarity> => {
    const narrow = ({ entities, events }: Listing): Listing => ({
      entities: keep(entities),
      events: scorable(events, pair.gold),
    });
    return scoreBySimilarity(narrow(gold), narrow(predicted), threshold);
  };
  // An entity of a type that is not scored still fills roles.
  const whole = score((entities) => entities);
  const allEntities = [...gold.entities, ...predicted.entities];
  if (scorable(allEntities, pair.gold).length === allEntities.length) return whole;
  return { strings: score((entities) => scorable(entities, pair.gold)).strings, events: whole.events };
}
