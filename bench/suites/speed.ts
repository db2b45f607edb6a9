import { maxBy, range } from "#src/core/lists";
import { allCores } from "#src/models/workers/pool";
import { batchesOf, paddedTokens } from "../baselines/batches.js";
import { openOnnxPass } from "../baselines/onnx-pass.js";
import { PYTORCH_NOTE, timePytorchPass } from "../baselines/pytorch-pass.js";
import { recordsOf } from "../public-data.js";
import type { Cost } from "../run-adduce.js";
import { atLeast, type Row, under } from "../table.js";
import type { Suite } from "../workspace.js";
import { learnWills } from "./wills.js";

const ROUNDS = 3;
/** Loading weighs less in a longer job. Nothing but the tokenizer's word list carries over between documents. */
const REPEATS = 10;

function medianRow(figure: string, each: number[]): Row & { value: number } {
  return { figure, value: each.toSorted((a, b) => a - b)[each.length >> 1]!, each, unit: "seconds" };
}

export const speed: Suite = {
  about: `The whole command, loading included, finds mentions, entities and events in the wills dev and test segments with a saved model. The baseline is one bare fp32 pass of 12-layer roberta-base over the same text, in length-sorted batches of 8, on all cores and with loading left out. The command and ONNX Runtime take turns, and their times are medians. ${PYTORCH_NOTE}`,
  async run(workspace) {
    const { model } = await learnWills(workspace);
    const segments = ["dev", "test"].flatMap((split) => workspace.cut(recordsOf("wills", split)));
    const batches = await batchesOf(segments.map(({ text }) => text));
    const pass = await openOnnxPass(batches);
    const rounds: (Cost & { baseline: number })[] = [];
    try {
      for (const _ of workspace.cut(range(ROUNDS))) {
        rounds.push({ ...(await workspace.extract("segments", model, segments)).cost, baseline: await pass.time() });
      }
    } finally {
      pass.release();
    }
    const ours = medianRow(
      `The command, on ${segments.length} segments: time`,
      rounds.map(({ seconds }) => seconds),
    );
    const onnx = medianRow(
      "ONNX Runtime: time",
      rounds.map(({ baseline }) => baseline),
    );
    const repeated = workspace
      .cut(range(REPEATS))
      .flatMap((copy) => segments.map((segment) => ({ ...segment, id: [segment.id, copy].join("/") })));
    const longer = (await workspace.extract("repeated", model, repeated)).cost.seconds;
    const pytorch = await timePytorchPass(batches);
    const rateRow = (name: string, seconds: number | undefined, usual: string): Row => ({
      figure: `${name}: tokens a second on each core, padding included`,
      value: seconds && paddedTokens(batches) / seconds / allCores(),
      unit: "count",
      comparedWith: `about ${usual} on an AMD EPYC`,
    });
    return [
      ours,
      {
        figure: "The command: peak memory",
        value: maxBy(rounds, ({ gigabytes = 0 }) => gigabytes)!.gigabytes,
        unit: "gigabytes",
        goal: under(2),
      },
      onnx,
      rateRow("ONNX Runtime", onnx.value, "1,300"),
      { figure: "Speed against ONNX Runtime", value: onnx.value / ours.value, unit: "times", goal: atLeast(2) },
      {
        figure: `The same on ${repeated.length} segments, with the baseline's time scaled`,
        value: (onnx.value * repeated.length) / segments.length / longer,
        unit: "times",
        goal: atLeast(2),
      },
      { figure: "PyTorch: time", value: pytorch, unit: "seconds" },
      rateRow("PyTorch", pytorch, "460"),
      { figure: "Speed against PyTorch", value: pytorch && pytorch / ours.value, unit: "times" },
    ];
  },
};
