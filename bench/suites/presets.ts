import { readExamples } from "#src/learning/read-examples";
import { loadSchema, presetNames } from "#src/pipeline/load-schema";
import { projectPath } from "../paths.js";
import { petFolds, recordsOf } from "../public-data.js";
import { scorePet, scoreValues, scoreWills } from "../scoring.js";
import { atLeast, type Row, row } from "../table.js";
import type { Suite, Workspace } from "../workspace.js";
import { copiedExamplesRow } from "./presets/copied-examples.js";
import { wholeWillsRows } from "./presets/whole-wills.js";
import { wrongKindRows } from "./presets/wrong-kind.js";
import { scoreAgreements } from "./verdicts.js";

async function willsRows(workspace: Workspace): Promise<Row[]> {
  const gold = workspace.cut(recordsOf("wills", "test"));
  const figures = scoreWills(workspace, gold, (await workspace.extract("wills", "wills", gold)).predicted);
  return [
    row("wills, test: entities", figures.entities, atLeast(0.8), "GPT-4 with real examples: 0.764"),
    row("wills, test: events", figures.events, atLeast(0.72), "the same: 0.670"),
    row("wills, test: strict entities", figures.strict_entities),
    row("wills, test: strict events", figures.strict_events),
  ];
}

/** The preset's conventions come from the first fold's test documents, so it is scored on the others. */
async function processRows(workspace: Workspace): Promise<Row[]> {
  const gold = workspace.cut(petFolds()[0]!.train);
  const figures = await scorePet(workspace, gold, (await workspace.extract("process", "process", gold)).predicted);
  return [
    row(
      `process, ${gold.length} PET documents: mentions`,
      figures.mentions,
      atLeast(0.78),
      "GPT-4 class with real examples: 0.744",
    ),
    row(`process, ${gold.length} PET documents: relations`, figures.relations, atLeast(0.65), "the same: 0.567"),
  ];
}

async function ndaRows(workspace: Workspace): Promise<Row[]> {
  const top = await scoreAgreements(workspace, "nda-top", "nda", "--top", "3");
  const plain = await scoreAgreements(workspace, "nda", "nda");
  return [
    row("nda, ContractNLI dev: recall@1", top["recall@1"], atLeast(0.73)),
    row("nda, ContractNLI dev: recall@3", top["recall@3"], atLeast(0.88)),
    row("nda, ContractNLI dev: abstain AUC", top.abstain_auc, atLeast(0.85)),
    row("nda, without `--top`: precision", plain["precision@1"], atLeast(0.7)),
    row("nda, without `--top`: recall", plain["recall@1"], atLeast(0.6)),
  ];
}

async function sentencingRows(workspace: Workspace): Promise<Row[]> {
  const gold = workspace.cut(
    await readExamples([projectPath("bench/invented/sentencing-test.yaml")], await loadSchema("sentencing")),
  );
  const { predicted } = await workspace.extract("sentencing", "sentencing", gold, "--top", "3");
  const figures = await scoreValues(workspace, "sentencing", gold, predicted);
  return [
    row("sentencing, invented remarks: recall@1", figures["recall@1"]),
    row("sentencing, invented remarks: recall@3", figures["recall@3"], atLeast(0.8)),
  ];
}

export const presets: Suite = {
  about:
    "Each preset with no examples but its own. A whole will's findings are cut back into its segments, where an event keeps the fillers that its segment mentions. The sentencing remarks are invented and model-labelled, apart from the preset's examples.",
  async run(workspace) {
    const rows = [];
    for (const rowsOf of [willsRows, wholeWillsRows, processRows, ndaRows, sentencingRows])
      rows.push(...(await rowsOf(workspace)));
    for (const preset of presetNames()) rows.push(...(await wrongKindRows(workspace, preset)));
    return [...rows, await copiedExamplesRow(workspace)];
  },
};
