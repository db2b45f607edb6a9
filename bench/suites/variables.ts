import { range } from "#src/core/lists";
import type { Document } from "#src/core/record";
import { loadSchema } from "#src/pipeline/load-schema";
import { batchesOf, paddedTokens } from "../baselines/batches.js";
import { PYTORCH_NOTE, timePytorchPass } from "../baselines/pytorch-pass.js";
import { recordsOf, schemaOf } from "../public-data.js";
import { costRows } from "../run-adduce.js";
import { scoreValues } from "../scoring.js";
import { atLeast, row } from "../table.js";
import type { Suite } from "../workspace.js";

const PIECE_LENGTH = 512;
const PASSES_PER_VARIABLE = 2;
const TIMED_BATCHES = 6;

/** ELICIT's question answering alone, and without the questions' tokens, so less than it really spends. */
async function elicitSeconds(
  documents: readonly Document[],
  variables: number,
  timedCount: number,
): Promise<number | undefined> {
  const pieces = documents.flatMap(({ text }) =>
    range(Math.ceil(text.length / PIECE_LENGTH)).map((index) =>
      text.slice(index * PIECE_LENGTH, (index + 1) * PIECE_LENGTH),
    ),
  );
  const batches = await batchesOf(pieces);
  const timed = range(timedCount).map((index) => batches[Math.floor(((index + 0.5) * batches.length) / timedCount)]!);
  const seconds = await timePytorchPass(timed);
  return seconds && ((seconds * paddedTokens(batches)) / paddedTokens(timed)) * PASSES_PER_VARIABLE * variables;
}

export const variables: Suite = {
  about: `ContractNLI dev from its schema alone, with the default extractors and \`--top 3\`. ELICIT's model calls are two fp32 roberta-base passes in PyTorch for each variable on each 512 characters, timed on a few batches and scaled. ${PYTORCH_NOTE}`,
  async run(workspace) {
    const [schema, gold] = [schemaOf("contract-nli"), workspace.cut(recordsOf("contract-nli", "dev"))];
    const { predicted, cost } = await workspace.extract("dev", schema, gold, "--top", "3");
    const figures = await scoreValues(workspace, schema, gold, predicted);
    const elicit = await elicitSeconds(
      gold,
      (await loadSchema(schema)).variables.length,
      Math.min(TIMED_BATCHES, gold.length),
    );
    return [
      row("Recall@1", figures["recall@1"], atLeast(0.56), "ELICIT as published, on 3 agreements: 0.36"),
      row("Recall@3", figures["recall@3"], atLeast(0.76), "the same: 0.50"),
      row("Minority recall@3", figures["minority_recall@3"]),
      row("Abstain AUC", figures.abstain_auc),
      ...costRows(`The command, on ${gold.length} agreements`, cost, { gigabytes: 1.5 }),
      { figure: "Time for each agreement", value: cost.seconds / gold.length, unit: "seconds" },
      { figure: "ELICIT's model calls: time", value: elicit, unit: "seconds" },
      {
        figure: "Speed against those calls",
        value: elicit && elicit / cost.seconds,
        unit: "times",
        goal: atLeast(100),
        comparedWith: "our loading counts, and theirs does not",
      },
    ];
  },
};
