#!/usr/bin/env node
import { createRequire } from "node:module";
import { constants } from "node:os";
import { Command, CommanderError } from "commander";
import { AdduceError, messageOf } from "../core/errors.js";
import { addDownload } from "./commands/download.js";
import { addEval } from "./commands/eval.js";
import { addExtract } from "./commands/extract.js";
import { addInit } from "./commands/init.js";
import { addLearn } from "./commands/learn.js";
import { say } from "./terminal.js";

const { version, description } = createRequire(import.meta.url)("../../package.json") as Record<
  "version" | "description",
  string
>;

// A reader such as `head` may close the pipe once it has enough.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") say(`cannot write the output (${error.message}).`);
  process.exit(error.code === "EPIPE" ? process.exitCode : 1);
});

// Ending by `exit` lets half-written files be removed.
for (const signal of ["SIGINT", "SIGTERM"] as const)
  process.once(signal, () => process.exit(128 + constants.signals[signal]));

const program = new Command("adduce").description(description).version(version).exitOverride();
for (const add of [addExtract, addLearn, addEval, addInit, addDownload]) add(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  const isKnown = error instanceof AdduceError;
  say(isKnown ? error.message : `unexpected failure: ${messageOf(error)}. Set ADDUCE_DEBUG=1 to see where.`);
  if (process.env["ADDUCE_DEBUG"]) console.error(error);
  // Work that is still queued for the models would otherwise run to its end.
  process.exit(isKnown && error.isUsage ? 2 : 1);
}
