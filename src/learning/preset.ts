import { readdirSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { maxBy } from "../core/lists.js";
import type { DocumentRecord } from "../core/record.js";
import { restrictFindings } from "../core/restrict-findings.js";
import { keyedItems, type Schema } from "../core/schema.js";
import { loadSchema, presetNames, presetPath } from "../pipeline/load-schema.js";
import { readExamples } from "./read-examples.js";

/** A preset, as far as a schema still agrees with it. */
export interface PresetMatch {
  name: string;
  schema: Schema;
  /** The keys of the items that the two define alike. */
  unchanged: Set<string>;
}

/** The preset that shares the most items with the schema, word for word, if any does. */
export async function matchPreset(schema: Schema): Promise<PresetMatch | undefined> {
  const items = [...keyedItems(schema)];
  const matching = presetNames().map(async (name) => {
    const own = await loadSchema(presetPath(name, "schema.yaml"));
    const theirs = keyedItems(own);
    return {
      name,
      schema: own,
      unchanged: new Set(items.filter(([key, item]) => isDeepStrictEqual(item, theirs.get(key))).map(([key]) => key)),
    };
  });
  const best = maxBy(await Promise.all(matching), ({ unchanged }) => unchanged.size);
  return best?.unchanged.size ? best : undefined;
}

/** The preset's examples of the unchanged items. Each lists everything, whatever else its file holds. */
export async function presetExamples(
  { name, schema: own, unchanged }: PresetMatch,
  schema: Schema,
): Promise<DocumentRecord[]> {
  const files = readdirSync(presetPath(name, "examples"))
    .sort()
    .map((file) => presetPath(name, "examples", file));
  const complete = [...keyedItems(schema)].filter(([key]) => unchanged.has(key)).map(([, item]) => item.name);
  return (await readExamples(files, own)).map((record) => ({
    ...record,
    ...restrictFindings(record, unchanged, schema),
    complete,
  }));
}
