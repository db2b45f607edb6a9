import type { Variable } from "../../core/schema.js";
import type { Reading } from "../reading.js";
import { type Masked, namingPassages } from "../search/naming-passages.js";

/** The words before and after a value's name count for less with each step away. */
const SIDES = [
  { side: "<", step: -1, reach: 12 },
  { side: ">", step: 1, reach: 8 },
];
const DECAY = 0.85;
const WEIGHTS = { word: 0.125, context: 0.25, order: 0.5, count: 0.2 };

function contextOf(masked: Masked, value: number): Map<string, number> {
  const words = masked.map((term) => (typeof term === "string" ? term : term === value ? "§" : "¤"));
  const features = new Map(words.map((word) => [word, WEIGHTS.word]));
  const raise = (name: string, weight: number): unknown =>
    features.set(name, Math.max(weight, features.get(name) ?? 0));
  for (const [place, word] of words.entries()) {
    for (const { side, step, reach } of word === "§" ? SIDES : []) {
      for (let distance = 1; distance <= reach && words[place + step * distance]; distance++) {
        const [near, far] = [words[place + step * distance], words[place + step * (distance + 1)]];
        const weight = WEIGHTS.context * DECAY ** (distance - 1);
        raise(`${side}${near}`, weight);
        raise(`${side}${near} ${far ?? ""}`, weight);
        if (distance === 1) raise(`${side}${side}${near}`, weight);
      }
    }
  }
  return features;
}

/**
 * For each value, how the whole document speaks of it by name: in what words, how early, and whether by this speaker or
 * another. The name itself is masked, so what is learnt of one value holds for all. The mean over values is taken off,
 * since only the differences between them matter.
 */
export function namingFeatures(
  reading: Reading,
  variable: Variable,
  speaker: string | undefined,
): Map<string, number>[] {
  const features = variable.values.map(() => new Map<string, number>());
  const add = (value: number, name: string, weight: number): void => {
    for (const [other, own] of features.entries())
      own.set(name, (own.get(name) ?? 0) + weight * (Number(other === value) - 1 / features.length));
  };
  const orders = { own: [] as number[], other: [] as number[] };
  let opener: string | undefined;
  for (const [index, masked] of namingPassages(reading, variable)) {
    const who = !variable.perSpeaker || reading.passages[index]!.speaker === speaker ? "own" : "other";
    const named = new Set(masked.filter((term) => typeof term === "number"));
    opener ??= who;
    for (const value of named) {
      const isFirst = !orders[who].includes(value);
      if (isFirst) orders[who].push(value);
      for (const [name, weight] of contextOf(masked, value)) {
        add(value, `${who} ${name}`, isFirst ? weight : 0.8 * weight);
        if (isFirst) add(value, `${who} first ${name}`, weight);
      }
      add(value, `${who} among ${named.size}`, WEIGHTS.count);
      add(
        value,
        `${who} among ${named.size} in quarter ${Math.floor((4 * index) / reading.passages.length)}`,
        WEIGHTS.count,
      );
    }
  }
  for (const [who, order] of opener ? Object.entries(orders) : []) {
    for (const value of features.keys()) {
      add(value, `${who} place ${order.indexOf(value)} opened by ${opener}`, WEIGHTS.order);
      add(value, `${who} place ${order.indexOf(value)} of ${order.length}`, WEIGHTS.order);
    }
  }
  return features;
}
