import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import { join } from "node:path";
import { Argument, Command } from "commander";
import { wholeNumber } from "#src/cli/options";
import { messageOf } from "#src/core/errors";
import { allCores } from "#src/models/workers/pool";
import { dataPath, projectPath } from "./paths.js";
import { runAdduce, SAMPLING_MILLISECONDS } from "./run-adduce.js";
import { casino } from "./suites/casino.js";
import { deep } from "./suites/deep.js";
import { elicit } from "./suites/elicit.js";
import { pet } from "./suites/pet.js";
import { presets } from "./suites/presets.js";
import { speed } from "./suites/speed.js";
import { variables } from "./suites/variables.js";
import { verdicts } from "./suites/verdicts.js";
import { wills } from "./suites/wills.js";
import { markdownTable } from "./table.js";
import { type Suite, Workspace } from "./workspace.js";

const USUAL = { variables, wills, pet, verdicts, casino, speed, presets };
const SLOW = { elicit, deep };
const SUITES: Record<string, Suite> = { ...USUAL, ...SLOW };

function fail(message: string): void {
  console.error(`bench: ${message}`);
  process.exitCode = 1;
}

async function runSuite(name: string, sample?: number): Promise<void> {
  // A sample must not replace the results of a full run.
  const folder = projectPath("build/bench-results", sample ? `${name}-sample` : name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  console.error(`bench: running ${name}…`);
  const [suite, start] = [SUITES[name]!, performance.now()];
  const rows = await suite.run(new Workspace(folder, sample));

  const date = new Date().toISOString().slice(0, 10);
  const hardware = `${allCores()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.versions.node}`;
  const memory = `Peak memory is the resident set size, summed over the command's processes every ${SAMPLING_MILLISECONDS} ms, on Linux.`;
  const report = [
    `## ${name}`,
    sample
      ? `**A sample: each set of documents, folds and repeats is cut to its first ${sample}, so these figures are not results.** The independent scorer may differ, since it ignores variables that the sample never states.`
      : [],
    suite.about,
    markdownTable(rows),
    rows.some(({ unit }) => unit === "gigabytes") ? memory : [],
    `${date}; ${hardware}. The suite took ${Math.round((performance.now() - start) / 1000)} s.\n`,
  ]
    .flat()
    .join("\n\n");
  console.log(report);
  writeFileSync(join(folder, "figures.md"), report);
  writeFileSync(
    join(folder, "figures.json"),
    `${JSON.stringify({ suite: name, date, hardware, sample, rows }, null, 2)}\n`,
  );
}

async function runBench(names: string[], { sample }: { sample?: number }): Promise<void> {
  const missing = ["records", "data", "score"].filter((part) => !existsSync(dataPath(part)));
  if (missing.length > 0) {
    return fail(
      `the public data is missing: ${dataPath()} has no ${missing.join(", ")}. Set ADDUCE_BENCH_DATA to the folder that holds them.`,
    );
  }
  // No timing should include a download.
  await runAdduce(["download"]);
  for (const name of names.length > 0 ? names : Object.keys(USUAL)) {
    await runSuite(name, sample).catch((error: unknown) => fail(`${name} failed: ${messageOf(error)}`));
  }
  if (names.length === 0)
    console.log(`The slow suites were left out. To run them: npm run bench -- ${Object.keys(SLOW).join(" ")}`);
}

await new Command("npm run bench --")
  .addArgument(
    new Argument("[suite...]", `default: all but ${Object.keys(SLOW).join(" and ")}`).choices(Object.keys(SUITES)),
  )
  .option("--sample <count>", "cut every data set to this many documents, to try the bench out", wholeNumber)
  .action(runBench)
  .parseAsync()
  .catch((error: unknown) => fail(messageOf(error)));
