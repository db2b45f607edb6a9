import { AdduceError } from "../core/errors.js";
import { cacheFolder, cachePath, cacheWriteError } from "../models/cache-folder.js";
import type { Models } from "../models/models.js";
import { presetPath } from "../pipeline/load-schema.js";
import { hasPart, readPart, writePart } from "./learnt-files.js";
import { type Learnt, type Part, PARTS } from "./learnt.js";
import { basisOf, fingerprintLessons, isInPart, type Lessons, lessonsFor, taughtKeys } from "./lessons.js";
import type { Plan } from "./plan-learning.js";
import { presetExamples, withDoubt } from "./preset.js";

async function fitsModels(part: Part, learnt: NonNullable<Learnt[Part]>, models: Models): Promise<boolean> {
  return learnt.basis === (await basisOf(part, models, learnt.adapter !== undefined));
}

async function cachedOrLearnt<P extends Part>(
  part: P,
  lessons: Lessons,
  { options }: Plan,
  models: Models,
): Promise<NonNullable<Learnt[P]>> {
  const { cache = true, deep, onProgress, onWarning } = options;
  const fingerprint = await fingerprintLessons(part, lessons, models, deep);
  const folder = cachePath("learnt", fingerprint);
  // A damaged entry is only a miss.
  const cached = cache && hasPart(folder, part) ? await readPart(folder, part).catch(() => undefined) : undefined;
  if (cached) return cached;
  if (cache) cacheFolder("learnt", fingerprint);
  const { learnPart } = await import("./learn-part.js");
  const learnt = await learnPart(part, lessons, fingerprint, { models, deep, onProgress, onWarning });
  if (cache)
    await writePart(folder, part, learnt).catch((error: unknown) => onWarning?.(cacheWriteError(error).message));
  return learnt;
}

async function obtainPart<P extends Part>(
  part: P,
  plan: Plan,
  served: ReadonlySet<string>,
  models: Models,
): Promise<Learnt[P]> {
  const { schema, preset, examples, options } = plan;
  if (![...served].some((key) => isInPart(key, part))) return undefined;
  const own = lessonsFor(part, schema, examples);
  if (!preset || ![...preset.unchanged].some((key) => isInPart(key, part)))
    return cachedOrLearnt(part, own, plan, models);
  const folder = presetPath(preset.name, "learnt");
  if (own.records.length === 0 && !options.deep && hasPart(folder, part)) {
    const shipped = await readPart(folder, part);
    if (await fitsModels(part, shipped, models)) return withDoubt(shipped, preset, 1);
  }
  const lessons = lessonsFor(part, schema, [...(await presetExamples(preset, schema)), ...examples]);
  const inventedShare = 1 - own.records.length / lessons.records.length;
  return withDoubt(await cachedOrLearnt(part, lessons, plan, models), preset, inventedShare);
}

/** What the plan's examples teach, and the keys of the items that it serves: saved, shipped with a preset, cached, or learnt now. */
export async function obtainLearnt(plan: Plan, models: Models): Promise<{ learnt: Learnt; served: Set<string> }> {
  const { saved, options } = plan;
  if (options.extractors && !options.extractors.includes("learnt")) {
    if (plan.examples.length > 0)
      options.onWarning?.("The examples are not used, since `learnt` is not among the extractors.");
    return { learnt: {}, served: new Set() };
  }
  if (saved) {
    for (const part of PARTS) {
      if (!saved.learnt[part] || (await fitsModels(part, saved.learnt[part], models))) continue;
      throw new AdduceError(
        "bad-usage",
        `The saved ${part} were learnt on another model, or by another version. Name the same model as then, or learn again.`,
      );
    }
    return { learnt: saved.learnt, served: new Set(saved.served) };
  }
  const taught = taughtKeys(plan.examples);
  const served = new Set([...(plan.preset?.unchanged ?? []), ...taught]);
  if (plan.examples.length > 0 && taught.size === 0)
    options.onWarning?.(
      "The examples have nothing to learn from. Findings go in `values`, `mentions`, `relations` or `events`, a proposed one counts only with a verdict other than `bulk`, and a type needs one that is accepted.",
    );
  if (options.deep && served.size === 0) options.onWarning?.("There are no examples, so there is nothing to tune.");
  return {
    learnt: {
      structure: await obtainPart("structure", plan, served, models),
      variables: await obtainPart("variables", plan, served, models),
    },
    served,
  };
}
