import type { Extractor } from "./extractor.js";
import type { LearnOptions } from "./learning/learn-options.js";

/**
 * Makes an extractor for a schema, after learning from the examples if there are any.
 *
 * @example
 * const extractor = await learn({ schema: "schema.yaml", examples: "checked.jsonl" });
 * const record = await extractor.extract("I give my car to Abel.");
 */
export async function learn<const Written extends string | object>(
  options: LearnOptions<Written>,
): Promise<Extractor<Written>> {
  // A program that only grounds quotes should not wait for the engine to load.
  const { openExtractor } = await import("./extractor.js");
  return openExtractor(options);
}
