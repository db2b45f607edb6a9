import { VARIABLE_PREFIX } from "../core/schema.js";
import { PassageSearch } from "../extractors/search/passage-search.js";
import { tuneNli } from "./deep/tune-nli.js";
import type { LearningContext } from "./learning-context.js";
import type { Learnt, LearntVariables, Part } from "./learnt.js";
import { basisOf, type Lessons, taughtKeys } from "./lessons.js";
import { learnStructure } from "./structure/learn-structure.js";
import { encodeRecords, learnVariables } from "./variables/learn-variables.js";

async function learnAllVariables({ schema, records }: Lessons, context: LearningContext): Promise<LearntVariables> {
  const search = await PassageSearch.open(await context.models.get("embedder"), schema.variables);
  try {
    const taught = taughtKeys(records);
    const variables = schema.variables.filter(({ name }) => taught.has(VARIABLE_PREFIX + name));
    for (const { name } of variables.filter(({ perSpeaker }) => perSpeaker)) {
      const unassigned = records.find(
        ({ turns, values }) =>
          turns!.length > 0 &&
          values!.some(({ variable, speaker, evidence }) => variable === name && !speaker && evidence.length === 0),
      );
      if (unassigned)
        context.onWarning?.(
          `Values of ${name} with neither a speaker nor evidence teach nothing in a transcript, such as ${unassigned.id}.`,
        );
    }
    const encoded = await encodeRecords(records, search, context.onProgress);
    const { model, trials } = await learnVariables(encoded, variables, search, context.onProgress);
    const tuned = context.deep ? await tuneNli(trials, encoded.readings, context) : undefined;
    return { model: { ...model, blend: tuned?.blend }, adapter: tuned?.adapter };
  } finally {
    search.release();
  }
}

export async function learnPart<P extends Part>(
  part: P,
  lessons: Lessons,
  fingerprint: string,
  context: LearningContext,
): Promise<NonNullable<Learnt[P]>> {
  const learnt =
    part === "structure"
      ? await learnStructure(lessons.records, lessons.schema, context)
      : await learnAllVariables(lessons, context);
  return {
    basis: await basisOf(part, context.models, learnt.adapter !== undefined),
    fingerprint,
    ...learnt,
  } as NonNullable<Learnt[P]>;
}
