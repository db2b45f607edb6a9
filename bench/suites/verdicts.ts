import { packRuns } from "#src/core/lists";
import { mean } from "#src/core/numbers";
import type { DocumentRecord } from "#src/core/record";
import { PassageSearch } from "#src/extractors/search/passage-search";
import { readExamples } from "#src/learning/read-examples";
import { encodeRecords, learnVariables } from "#src/learning/variables/learn-variables";
import { Models } from "#src/models/models";
import { stopIdleWorkers } from "#src/models/workers/pool";
import { loadSchema } from "#src/pipeline/load-schema";
import { recordsOf, schemaOf } from "../public-data.js";
import { runScorer, scoreValues, type ValueFigures } from "../scoring.js";
import { atLeast, atMost, type Measure, row, under } from "../table.js";
import type { Suite, Workspace } from "../workspace.js";

const DRAW_SIZE = 15;
const DRAWS = 3;

/** One draw of training agreements: the top 3 from the schema alone, with the verdicts that the gold implies. */
export async function reviewedDraw(workspace: Workspace, draw: number): Promise<DocumentRecord[]> {
  const gold = workspace.cut(packRuns(recordsOf("contract-nli", "train"), DRAW_SIZE)[draw - 1]!);
  const { predicted } = await workspace.extract(`draw-${draw}-train`, schemaOf("contract-nli"), gold, "--top", "3");
  return runScorer(workspace, "review", gold, predicted);
}

/** Extracts from ContractNLI dev with a preset or a saved model. */
export async function scoreAgreements(
  workspace: Workspace,
  name: string,
  model: string,
  ...flags: string[]
): Promise<ValueFigures> {
  const gold = workspace.cut(recordsOf("contract-nli", "dev"));
  return scoreValues(
    workspace,
    schemaOf("contract-nli"),
    gold,
    (await workspace.extract(name, model, gold, ...flags)).predicted,
  );
}

async function fittingSeconds(reviewed: readonly DocumentRecord[]): Promise<number> {
  const [schema, models] = [await loadSchema(schemaOf("contract-nli")), new Models()];
  const search = await PassageSearch.open(await models.get("embedder"), schema.variables);
  try {
    const encoded = await encodeRecords(await readExamples(reviewed, schema), search);
    const start = performance.now();
    await learnVariables(encoded, schema.variables, search);
    return (performance.now() - start) / 1000;
  } finally {
    search.release();
    await models.release();
    stopIdleWorkers();
  }
}

function meanOf(measures: readonly Measure[]): Measure {
  const [each, independent] = [
    measures.flatMap(({ value }) => value ?? []),
    measures.flatMap((one) => one.independent ?? []),
  ];
  if (each.length === 0) return { value: undefined };
  return { value: mean(each), each, ...(independent.length > 0 && { independent: mean(independent) }) };
}

export const verdicts: Suite = {
  about: `ContractNLI dev, after verdicts on the top 3 candidates of ${DRAW_SIZE} training agreements. The gold stands in for the reviewer. Each figure is the mean of ${DRAWS} disjoint draws, which follow in brackets.`,
  async run(workspace) {
    const draws: { top: ValueFigures; plain: ValueFigures; fitting: Measure }[] = [];
    for (const draw of workspace.cut(Array.from({ length: DRAWS }, (_, index) => index + 1))) {
      const reviewed = await reviewedDraw(workspace, draw);
      const { model } = await workspace.learn(`draw-${draw}`, schemaOf("contract-nli"), reviewed);
      draws.push({
        top: await scoreAgreements(workspace, `draw-${draw}-top`, model, "--top", "3"),
        plain: await scoreAgreements(workspace, `draw-${draw}`, model),
        fitting: { value: await fittingSeconds(reviewed) },
      });
    }
    const over = (run: "top" | "plain", figure: keyof ValueFigures): Measure =>
      meanOf(draws.map((draw) => draw[run][figure]));
    return [
      row("Recall@1", over("top", "recall@1"), atLeast(0.75)),
      row("Recall@3", over("top", "recall@3"), atLeast(0.89)),
      row("Minority recall@3", over("top", "minority_recall@3")),
      row("Abstain AUC", over("top", "abstain_auc"), atLeast(0.87)),
      row("Calibration error", over("top", "calibration_error"), atMost(0.05)),
      row("Without `--top`: precision", over("plain", "precision@1"), atLeast(0.72)),
      row("Without `--top`: recall", over("plain", "recall@1"), atLeast(0.62)),
      {
        ...row("Fitting, once passages are encoded", meanOf(draws.map(({ fitting }) => fitting)), under(2)),
        unit: "seconds",
      },
    ];
  },
};
