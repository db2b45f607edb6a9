import { execFileSync } from "node:child_process";
import { dirname } from "node:path";
import { allCores } from "#src/models/workers/pool";
import { projectPath } from "../paths.js";
import { type Batch, robertaBase } from "./batches.js";

export const PYTORCH_NOTE =
  "PyTorch is measured only when ADDUCE_BENCH_PYTHON names a Python that has it (see bench/README.md).";

/** The seconds of one fp32 pass on all cores, with loading left out. */
export async function timePytorchPass(batches: readonly Batch[]): Promise<number | undefined> {
  const python = process.env["ADDUCE_BENCH_PYTHON"];
  if (!python) return undefined;
  const { checkpoint } = await robertaBase();
  const args = [projectPath("bench/baselines/pytorch-pass.py"), dirname(checkpoint.weights), String(allCores())];
  return Number(execFileSync(python, args, { input: JSON.stringify(batches), encoding: "utf8", stdio: "pipe" }));
}
