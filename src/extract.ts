import { existsSync, statSync } from "node:fs";
import type { Extractor, Input } from "./extractor.js";
import { learn } from "./learn.js";
import type { ExtractOptions } from "./learning/engine.js";
import type { LearnOptions } from "./learning/learn-options.js";
import { fingerprintOf } from "./models/fingerprint.js";
import type { TypedRecord } from "./typed-record.js";

/** A loop that calls `extract` with the same options should not load the models each time. The oldest is dropped first. */
const recent = new Map<string, Promise<Extractor<string | object>>>();
const MOST_RECENT = 8;

function keyOf(options: LearnOptions): string {
  const paths = [options.schema, options.examples].flat().filter((source) => typeof source === "string");
  const states = paths
    .map((path) => (existsSync(path) ? statSync(path) : undefined))
    .map((status) => [status?.ino, status?.size, status?.ctimeMs]);
  return fingerprintOf(options, states);
}

/**
 * Finds what a schema asks for in one document. Later calls with the same options reuse the models.
 *
 * @example
 * const record = await extract("I give my car to Abel.", { schema: "wills" });
 */
export async function extract<const Written extends string | object>(
  input: Input,
  settings: LearnOptions<Written> & ExtractOptions,
): Promise<TypedRecord<Written>> {
  const { top, given, ...options } = { ...settings };
  const key = keyOf(options);
  if (!recent.has(key)) recent.set(key, learn<string | object>(options));
  if (recent.size > MOST_RECENT) recent.delete(recent.keys().next().value!);
  const extractor = await recent.get(key)!.catch((error: unknown) => {
    recent.delete(key);
    throw error;
  });
  return (await extractor.extract(input, { top, given })) as TypedRecord<Written>;
}
