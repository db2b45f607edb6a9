import { groupBy, maxBy, packRuns } from "../../core/lists.js";
import type { Variable } from "../../core/schema.js";
import { firstEndingAfter, lengthOf, type Range } from "../../core/span.js";
import type { Passage } from "../../documents/passage.js";
import { type Answer, answer } from "../../models/tasks/answer.js";
import type { Transformer } from "../../models/transformer/transformer.js";
import type { Reading } from "../reading.js";
import { questionsOf } from "../search/wording.js";
import { shortlist } from "./shortlist.js";

const STRETCH_LENGTH = 512;
const SHORTLIST = 5;

/** Runs of neighbouring passages by one speaker, each short enough for one question. */
function stretchesOf({ passages }: Reading): Range[] {
  let turn = 0;
  const turns = groupBy(passages.entries(), ([index, { speaker }]) =>
    speaker === passages[index - 1]?.speaker ? turn : ++turn,
  );
  return [...turns.values()]
    .flatMap((entries) =>
      packRuns(
        entries.map(([, passage]) => passage),
        STRETCH_LENGTH,
        lengthOf,
      ),
    )
    .map((run) => ({ start: run[0]!.start, end: run.at(-1)!.end }));
}

/** Asks each of the variable's questions of the whole document, and gives each speaker's likeliest answers. */
export function askEverywhere(
  qa: Transformer,
  reading: Reading,
  variable: Variable,
): Promise<(Answer & { passage: Passage })[]> {
  return reading.once(`answers ${variable.name}`, async () => {
    const questions = stretchesOf(reading).flatMap((within) =>
      questionsOf(variable).map((question) => ({ question, within })),
    );
    const found = (await answer(qa, reading.document.text, questions)).filter((best) => best !== undefined);
    const byPassage = groupBy(found, ({ start }) => reading.passages[firstEndingAfter(reading.passages, start)]!);
    const answers = [...byPassage].map(([passage, own]) => ({
      ...maxBy(own, ({ probability }) => probability)!,
      passage,
    }));
    const bySpeaker = groupBy(answers, ({ passage }) => reading.placeOf(variable, passage).speaker);
    return [...bySpeaker.values()].flatMap((own) =>
      shortlist(reading, own, SHORTLIST, ({ probability }) => probability),
    );
  });
}
