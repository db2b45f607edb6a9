import { maxBy } from "../../core/lists.js";
import type { Variable } from "../../core/schema.js";
import { readValue } from "../../core/values/read-value.js";
import type { Passage } from "../../documents/passage.js";
import { answer, chanceOf } from "../../models/tasks/answer.js";
import type { Transformer } from "../../models/transformer/transformer.js";
import type { Candidate } from "../extractor.js";
import type { Reading } from "../reading.js";
import { questionsOf } from "../search/wording.js";

/** The words after a number that may give its scale or unit, which the QA model often leaves out of its answer. */
const UNIT_AFTER =
  /^(?:\s*\(\d+\))?\)?(?:\s+(?:million|billion|thousand)\b|[\s-]+(?:year|month|week|day)s?\b(?:,?\s+(?:and\s+)?\S+\s+(?:month|day)s?\b)?)/i;

/**
 * For each passage, the number, date or text that answers the variable's questions there, if any.
 * The confidence is the chance of that value, given that the passage is the right one.
 */
export async function answerValues(
  qa: Transformer,
  reading: Reading,
  variable: Variable,
  passages: readonly Passage[],
): Promise<(Candidate | undefined)[]> {
  const { text } = reading.document;
  const questions = questionsOf(variable);
  const answers = await answer(
    qa,
    text,
    passages.flatMap((within) => questions.map((question) => ({ question, within }))),
  );
  return passages.map((passage, index) => {
    const readings = answers.slice(index * questions.length, (index + 1) * questions.length).flatMap((found) => {
      if (!found) return [];
      const unit = variable.type === "number" ? (UNIT_AFTER.exec(text.slice(found.end, passage.end))?.[0] ?? "") : "";
      const words = reading.textOf({ start: found.start, end: found.end + unit.length });
      const values = readValue(variable, words, text);
      return values.length > 0 ? [{ words, values, chance: chanceOf(found) }] : [];
    });
    const best = maxBy(readings, ({ chance }) => chance);
    if (!best) return undefined;
    const { words, values, chance } = best;
    const reason =
      values.length > 1 ? `Left as written, since it could be ${values.join(" or ")}.` : `Read from "${words}".`;
    return {
      ...reading.placeOf(variable, passage),
      value: values.length > 1 ? words : values[0]!,
      confidence: chance,
      ...(variable.type !== "text" && { reason }),
    };
  });
}
