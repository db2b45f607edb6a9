import { maxBy } from "../../core/lists.js";
import { logit, sigmoid, softmaxOf, total } from "../../core/numbers.js";
import { type Linear, type Row, scoreRow } from "./linear.js";
import type { Entry, Slot } from "./slots.js";
import { indexOf, type Vocabulary } from "./vocabulary.js";

export interface VariableHead {
  relevance: Linear;
  /** One for each value, against the rest. Empty where the variable has no fixed values. */
  values: Linear[];
  /** Scores a value by how the document names it. */
  naming: { terms: string[]; model: Linear };
}

export interface LearntVariable {
  name: string;
  head: VariableHead;
  /** Turns an option's signals into its confidence. */
  weights: number[];
  /** From 0 to 1: how far the examples can stand in for the schema's wording. */
  trust: number;
}

/** All that is learnt about variables. */
export interface VariablesModel {
  vocabulary: Vocabulary;
  variables: LearntVariable[];
  threshold: number;
  /** With a tuned NLI model: turns its opinion and the heads' into one confidence. */
  blend?: number[];
}

/** A passage as evidence for a value. */
export interface Option {
  entry: Entry;
  value: number;
  /** Among the passages for this value, from 0. */
  rank: number;
  signals: number[];
}

/** Each signal of an option, with its weight before calibration. Signals are scaled to vary by a few units. */
const SIGNALS = {
  constant: 1.4,
  heads: 0.8,
  behindBest: 0,
  search: 0.5,
  match: 0,
  value: 0.6,
  naming: 0.7,
  repeat: -0.5,
};
export const SIGNAL_PRIOR = Object.values(SIGNALS);

/** The search's log-odds, as the head starts from them. */
export function relevanceOffset({ prior }: Entry): number {
  return 0.4 * prior - 0.5;
}

export function namingRow(terms: readonly string[], features: ReadonlyMap<string, number>): Row {
  const index = indexOf(terms);
  const known = [...features].filter(([name]) => index.has(name));
  return { ids: known.map(([name]) => index.get(name)!), values: known.map(([, weight]) => weight) };
}

/** The best `count` passages for each value, with what their confidence is calibrated on. */
export function optionsOf(
  head: VariableHead,
  slot: Slot,
  rows: readonly Row[],
  multiple: boolean,
  count: number,
): Option[] {
  const ranked = slot.entries
    .map((entry) => ({ entry, relevance: scoreRow(head.relevance, rows[entry.index]!) + relevanceOffset(entry) }))
    .sort((a, b) => b.relevance - a.relevance);
  const namingScores = slot.naming.map((features) =>
    scoreRow(head.naming.model, namingRow(head.naming.terms, features)),
  );
  const namingChances = softmaxOf(namingScores);
  const weighed = ranked
    .filter(({ entry }, rank) => rank < 2 * count || entry.names.length > 0)
    .map((scored) => {
      const odds = head.values.map((model, value) =>
        sigmoid(scoreRow(model, rows[scored.entry.index]!) + scored.entry.leanings[value]!),
      );
      return {
        ...scored,
        chances: odds.length === 0 ? [1] : odds.map((chance) => (multiple ? chance : chance / total(odds))),
      };
    });
  return weighed[0]!.chances.flatMap((_, value) =>
    weighed
      .map((scored) => ({ ...scored, chance: sigmoid(scored.relevance) * scored.chances[value]! }))
      .sort((a, b) => b.chance - a.chance)
      .slice(0, count)
      .map(({ entry, relevance, chance, chances }, rank) => {
        const naming = Math.log((namingChances[value] ?? 1) / (maxBy(namingChances, Number) ?? 1) + 1e-3);
        const named: typeof SIGNALS = {
          constant: 1,
          heads: logit(chance),
          behindBest: relevance - ranked[0]!.relevance,
          search: entry.prior / 3,
          match: (entry.score - 0.55) * 8,
          value: Math.log(chances[value]! + 1e-3),
          naming: multiple ? 0 : naming,
          repeat: Math.min(rank, 2),
        };
        const signals = Object.values(named);
        return { entry, value, rank, signals };
      }),
  );
}
