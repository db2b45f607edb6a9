import type { Part } from "#src/learning/learnt";
import { readSaved } from "#src/learning/saved-folder";
import { schemaOf } from "../public-data.js";
import { costRows } from "../run-adduce.js";
import { atLeast, type Row, row } from "../table.js";
import type { Suite } from "../workspace.js";
import { reviewedDraw, scoreAgreements } from "./verdicts.js";
import { learnWills, willsRows } from "./wills.js";

const LIMITS = { seconds: 300, gigabytes: 4 };

async function adapterRow(task: string, model: string, part: Part): Promise<Row> {
  const { learnt } = await readSaved(model);
  return { figure: `${task}: adapters kept, of 1`, value: learnt[part]?.adapter ? 1 : 0, unit: "count" };
}

export const deep: Suite = {
  about:
    "Learning with `--deep`, from the first draw of `verdicts` and from the wills pool. An adapter is kept only if it does better on held-out examples.",
  async run(workspace) {
    const agreements = await workspace.learn(
      "draw-1",
      schemaOf("contract-nli"),
      await reviewedDraw(workspace, 1),
      "--deep",
    );
    const figures = await scoreAgreements(workspace, "draw-1-top", agreements.model, "--top", "3");
    const pool = await learnWills(workspace, "--deep");
    return [
      row("Agreements: recall@1", figures["recall@1"], atLeast(0.8)),
      row("Agreements: recall@3", figures["recall@3"], atLeast(0.92)),
      row("Agreements: minority recall@3", figures["minority_recall@3"], atLeast(0.75)),
      row("Agreements: abstain AUC", figures.abstain_auc),
      row("Agreements: calibration error", figures.calibration_error),
      ...costRows("Agreements, learning", agreements.cost, LIMITS),
      await adapterRow("Agreements", agreements.model, "variables"),
      ...(await willsRows(workspace, pool.model, "test")),
      ...(await willsRows(workspace, pool.model, "dev")),
      ...costRows("Wills, learning", pool.cost, LIMITS),
      await adapterRow("Wills", pool.model, "structure"),
    ];
  },
};
