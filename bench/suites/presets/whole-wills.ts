import { entitiesOf } from "#src/core/metrics/listing";
import { cutSegments, type Segment } from "../../cut-segments.js";
import { dataPath } from "../../paths.js";
import { readLines, recordsOf } from "../../public-data.js";
import { scoreWills } from "../../scoring.js";
import { atMost, exactly, type Row, row } from "../../table.js";
import type { Workspace } from "../../workspace.js";

export async function wholeWillsRows(workspace: Workspace): Promise<Row[]> {
  const wills = workspace.cut(
    readLines<{ will: string; file: string; segments: Segment[] }>(dataPath("data/wills/whole/index.jsonl")),
  );
  const ids = new Set(wills.flatMap(({ segments }) => segments.map(({ id }) => id)));
  const gold = recordsOf("wills", "dev").filter(({ id }) => ids.has(id));
  const { predicted } = await workspace.extractFiles(
    "whole-wills",
    "wills",
    wills.map(({ file }) => dataPath("data/wills/whole", file)),
  );
  const whole = scoreWills(
    workspace,
    gold,
    wills.flatMap(({ segments }, index) => cutSegments(predicted[index]!, segments)),
  );
  const alone = scoreWills(workspace, gold, (await workspace.extract("whole-wills-segments", "wills", gold)).predicted);
  return [
    ...(["entities", "events"] as const).flatMap((kind) => [
      row(`wills, whole: ${kind}`, whole[kind]),
      row(`wills, the same segments alone: ${kind}`, alone[kind]),
      row(`wills, lost by reading whole: ${kind}`, { value: alone[kind].value! - whole[kind].value! }, atMost(0.03)),
    ]),
    ...wills.map(({ will }, index): Row => ({
      figure: `wills, whole: Testator entities in ${will}`,
      value: entitiesOf(predicted[index]!).filter(({ type }) => type === "Testator").length,
      unit: "count",
      goal: exactly(1),
    })),
  ];
}
