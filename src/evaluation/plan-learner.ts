import { type ExtractOptions, openEngine } from "../learning/engine.js";
import type { Plan } from "../learning/plan-learning.js";
import type { Learner } from "./folds.js";

/** Learns from a fold as well as the plan's own examples. Folds would fill the cache with what nobody asks for again. */
export function planLearner(plan: Plan, options: ExtractOptions): Learner {
  return async (examples) => {
    const engine = await openEngine({
      ...plan,
      examples: [...plan.examples, ...examples],
      options: { ...plan.options, cache: false },
    });
    return {
      extract: (record) => engine.extract(record, options),
      close: () => engine.close(),
      isGivenMentions: options.given === "mentions",
    };
  };
}
