import { findingsOf, nameOf } from "../core/examples/keep-judged.js";
import type { DocumentRecord } from "../core/record.js";
import { EVENT_PREFIX, filterSchema, itemsOf, RELATION_PREFIX, type Schema, VARIABLE_PREFIX } from "../core/schema.js";
import { splitPassages } from "../documents/split/split-passages.js";
import { fingerprintOf } from "../models/fingerprint.js";
import type { Models } from "../models/models.js";
import { recipeFingerprint } from "../models/transformer/graph-file.js";
import type { Part, Stamp } from "./learnt.js";

/** Raise this with any change that makes the same examples teach something else. */
const LEARNING_VERSION = 1;

/** The items of one half of a schema, and the examples that bear on them. */
export interface Lessons {
  schema: Schema;
  records: DocumentRecord[];
}

export function isInPart(key: string, part: Part): boolean {
  return key.startsWith(VARIABLE_PREFIX) === (part === "variables");
}

/** The keys of the items of which the records have something to learn from. For a variable, any verdict is something. */
export function taughtKeys(records: readonly DocumentRecord[]): Set<string> {
  return new Set(
    records.flatMap(({ mentions = [], relations = [], events = [], values = [] }) => [
      ...(
        [
          ["", mentions],
          [RELATION_PREFIX, relations],
          [EVENT_PREFIX, events],
        ] as const
      ).flatMap(([prefix, findings]) =>
        findings.flatMap(({ type, verdict }) => (verdict === "accepted" ? prefix + type : [])),
      ),
      ...values.map(({ variable }) => VARIABLE_PREFIX + variable),
    ]),
  );
}

export function lessonsFor(part: Part, whole: Schema, examples: readonly DocumentRecord[]): Lessons {
  const schema = filterSchema(whole, (key) => isInPart(key, part));
  const names = new Set(itemsOf(schema).map(({ name }) => name));
  const bearsOnPart = (record: DocumentRecord): boolean =>
    [...record.complete!, ...findingsOf(record).map(nameOf)].some((name) => names.has(name));
  return { schema, records: examples.filter((record) => record.text.trim() !== "" && bearsOnPart(record)) };
}

/** Identifies the models and the features that a part is learnt on. */
export async function basisOf(part: Part, models: Models, hasAdapter: boolean): Promise<string> {
  const roles =
    part === "structure" ? (["encoder"] as const) : (["embedder", ...(hasAdapter ? (["nli"] as const) : [])] as const);
  return fingerprintOf(
    LEARNING_VERSION,
    await Promise.all(roles.map(async (role) => recipeFingerprint(await models.recipe(role)))),
  );
}

/** An example's id is left out, since one without its own is named after its file. */
export async function fingerprintLessons(
  part: Part,
  { schema, records }: Lessons,
  models: Models,
  deep = false,
): Promise<Stamp["fingerprint"]> {
  const examples = records.map((record) => fingerprintOf({ ...record, id: "" }, splitPassages(record)));
  return fingerprintOf(part, await basisOf(part, models, deep), deep, itemsOf(schema), examples);
}
