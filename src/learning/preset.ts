import { readdirSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { maxBy } from "../core/lists.js";
import type { DocumentRecord } from "../core/record.js";
import { restrictFindings } from "../core/restrict-findings.js";
import { filterSchema, itemsOf, keyedItems, type Schema, type SchemaItem, VARIABLE_PREFIX } from "../core/schema.js";
import { loadSchema, presetNames, presetPath } from "../pipeline/load-schema.js";
import type { LearntStructure, LearntVariables } from "./learnt.js";
import { readExamples } from "./read-examples.js";

/** A preset, as far as a schema still agrees with it. */
export interface PresetMatch {
  name: string;
  schema: Schema;
  /** The keys of the items that the two define alike. */
  unchanged: Set<string>;
}

/** Hints and labels do not change what the heads should find. */
function meaningOf(item?: SchemaItem): object {
  return { ...item, hints: undefined, label: undefined };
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
      unchanged: new Set(
        items
          .filter(([key, item]) => isDeepStrictEqual(meaningOf(item), meaningOf(theirs.get(key))))
          .map(([key]) => key),
      ),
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
  // `complete` holds bare names, which a changed item may share with an unchanged one.
  const changed = new Set(itemsOf(filterSchema(schema, (key) => !unchanged.has(key))).map((item) => item.name));
  const complete = itemsOf(schema)
    .map((item) => item.name)
    .filter((item) => !changed.has(item));
  return (await readExamples(files, own)).map((record) => ({
    ...record,
    ...restrictFindings(record, unchanged, schema),
    complete,
  }));
}

/** In log-odds. Invented documents are plainer than real ones, so confidences that are calibrated on them run high. */
const INVENTED_DOUBT = 0.7;

/** Lowers the confidence of the preset's variables, by the share of the examples that were the preset's own. */
export function withDoubt<T extends LearntStructure | LearntVariables>(
  learnt: T,
  { unchanged }: PresetMatch,
  inventedShare: number,
): T {
  if (!("variables" in learnt.model)) return learnt;
  const variables = learnt.model.variables.map(({ weights: [constant = 0, ...rest], ...variable }) => {
    const doubt = unchanged.has(VARIABLE_PREFIX + variable.name) ? INVENTED_DOUBT * inventedShare : 0;
    return { ...variable, weights: [constant - doubt, ...rest] };
  });
  return { ...learnt, model: { ...learnt.model, variables } };
}
