import { constants, copyFile } from "node:fs/promises";
import type { Command } from "commander";
import { AdduceError, messageOf } from "../../core/errors.js";
import { outputPath } from "../options.js";
import { say } from "../terminal.js";

async function runInit({ schema, out }: { schema: string; out: string }): Promise<void> {
  const { loadSchema, schemaFile } = await import("../../pipeline/load-schema.js");
  await loadSchema(schema);
  await copyFile(schemaFile(schema), out, constants.COPYFILE_EXCL).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code === "EEXIST")
      throw new AdduceError("bad-usage", `${out} exists already. Move it, or name another file with --out.`);
    throw new AdduceError("output-failed", `${out}: cannot be written (${messageOf(cause)}).`, { cause });
  });
  say(
    `wrote ${out}. Edit it, then: adduce extract INPUT --schema ${out}. A preset's learning still serves the items that you leave as they are.`,
  );
}

export function addInit(program: Command): void {
  program
    .command("init")
    .description("write a schema out for editing")
    .requiredOption("-s, --schema <schema>", "the preset or file to start from")
    .option("-o, --out <file>", "where to write it", outputPath, "adduce.yaml")
    .action(runInit);
}
