import type { DocumentRecord } from "#src/core/record";
import { splitFolds } from "#src/evaluation/folds";
import { recordsOf, schemaOf } from "../public-data.js";
import { scoreValues } from "../scoring.js";
import { atLeast, row } from "../table.js";
import type { Suite } from "../workspace.js";

export const casino: Suite = {
  about:
    "Each speaker's priorities in CaSiNo train, by five-fold cross-validation with `--top 3`. Most of the gold values have no evidence.",
  async run(workspace) {
    const gold: DocumentRecord[] = [];
    const predicted: DocumentRecord[] = [];
    for (const [index, fold] of workspace.cut(splitFolds(recordsOf("casino", "train"), { folds: 5 })).entries()) {
      const [name, test] = [`fold-${index + 1}`, workspace.cut(fold.test)];
      const { model } = await workspace.learn(name, schemaOf("casino"), workspace.cut(fold.train));
      gold.push(...test);
      predicted.push(...(await workspace.extract(name, model, test, "--top", "3")).predicted);
    }
    const figures = await scoreValues(workspace, schemaOf("casino"), gold, predicted);
    return [
      row(
        "Recall@1",
        figures["recall@1"],
        atLeast(0.8),
        "the partner's own guess: 0.70; tf-idf and logistic regression: 0.775",
      ),
      row("Calibration error", figures.calibration_error),
    ];
  },
};
