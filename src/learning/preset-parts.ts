import { itemsOf, keyedItems } from "../core/schema.js";
import type { Models } from "../models/models.js";
import { loadSchema, presetPath } from "../pipeline/load-schema.js";
import { hasPart, readPart } from "./learnt-files.js";
import { type Part, PARTS } from "./learnt.js";
import { fingerprintLessons, type Lessons, lessonsFor } from "./lessons.js";
import { presetExamples } from "./preset.js";

export interface PresetPart {
  part: Part;
  lessons: Lessons;
  fingerprint: string;
  /** Whether the heads that ship with the preset were learnt from exactly these lessons. */
  isFresh: boolean;
}

/** What a preset should ship, and whether it does. */
export async function presetParts(name: string, models: Models): Promise<PresetPart[]> {
  const schema = await loadSchema(presetPath(name, "schema.yaml"));
  const examples = await presetExamples({ name, schema, unchanged: new Set(keyedItems(schema).keys()) }, schema);
  const folder = presetPath(name, "learnt");
  const parts = PARTS.map((part) => ({ part, lessons: lessonsFor(part, schema, examples) })).filter(
    ({ lessons }) => itemsOf(lessons.schema).length > 0,
  );
  return Promise.all(
    parts.map(async ({ part, lessons }) => {
      const fingerprint = await fingerprintLessons(part, lessons, models);
      return {
        part,
        lessons,
        fingerprint,
        isFresh: hasPart(folder, part) && (await readPart(folder, part)).fingerprint === fingerprint,
      };
    }),
  );
}
