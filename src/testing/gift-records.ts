import { parseSchema } from "../core/parse/parse-schema.js";

export const GIFT_TEXT = "I give my car to Abel, and my boat to Cora. Abel keeps the car.";

export const giftSchema = parseSchema({
  name: "gifts",
  entities: ["Asset", "Heir"],
  relations: { receives: { from: ["Heir"], to: ["Asset"], negatable: true } },
  events: { Gift: { roles: { Asset: ["Asset"], Heir: ["Heir"] } } },
});

export const codingSchema = parseSchema({ variables: { gift: { values: ["car", "boat"] } } });

/** The first place of `quote` in the text, at or after `from`. */
export function spanOf(quote, from = 0) {
  const start = GIFT_TEXT.indexOf(quote, from);
  return { start, end: start + quote.length, quote };
}

/** A mention whose id is its quote. */
export function mention(type, quote, rest = {}) {
  return { id: quote, type, ...spanOf(quote), ...rest };
}

/** A value of `gift` with one quote as its evidence, or none. */
export function value(name, quote, rest = {}) {
  return { id: "a", variable: "gift", value: name, evidence: quote ? [spanOf(quote)] : [], ...rest };
}

export function record(findings = {}) {
  return { id: "will", text: GIFT_TEXT, ...findings };
}

export function pair(gold, predicted) {
  return { gold: record(gold), predicted: record(predicted) };
}
