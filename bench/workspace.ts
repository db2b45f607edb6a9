import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { DocumentRecord } from "#src/core/record";
import { readLines } from "./public-data.js";
import { type Cost, runAdduce } from "./run-adduce.js";
import type { Row } from "./table.js";

export interface Suite {
  /** What is measured, and how. */
  about: string;
  run(workspace: Workspace): Promise<Row[]>;
}

export interface Extraction {
  predicted: DocumentRecord[];
  cost: Cost;
}

/** One suite's folder, and the commands that write there. None of them uses the cache of what is learnt. */
export class Workspace {
  constructor(
    private readonly folder: string,
    private readonly sample?: number,
  ) {}

  cut<T>(items: readonly T[]): T[] {
    return items.slice(0, this.sample);
  }

  write(name: string, lines: readonly object[]): string {
    const path = join(this.folder, `${name}.jsonl`);
    writeFileSync(path, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
    return path;
  }

  /** `model` is a folder, to be given as the schema of an extraction. */
  async learn(
    name: string,
    schema: string,
    examples: readonly DocumentRecord[],
    ...flags: string[]
  ): Promise<{ model: string; cost: Cost }> {
    const [file, model] = [this.write(`${name}.examples`, examples), join(this.folder, `${name}.learnt`)];
    return {
      model,
      cost: await runAdduce(["learn", "--schema", schema, "--examples", file, "--no-cache", "--out", model, ...flags]),
    };
  }

  /** The command sees no gold, but for the spans and types of the mentions when those are `--given`. */
  extract(name: string, schema: string, documents: readonly DocumentRecord[], ...flags: string[]): Promise<Extraction> {
    const inputs = documents.map(({ id, text, mentions }) => ({
      id,
      text,
      ...(flags.includes("--given") && { mentions: mentions?.map((mention) => ({ ...mention, entity: undefined })) }),
    }));
    return this.extractFiles(name, schema, [this.write(`${name}.input`, inputs)], ...flags);
  }

  async extractFiles(name: string, schema: string, files: readonly string[], ...flags: string[]): Promise<Extraction> {
    const out = join(this.folder, `${name}.predicted.jsonl`);
    const cost = await runAdduce(["extract", ...files, "--schema", schema, "--no-cache", "--out", out, ...flags]);
    return { predicted: readLines(out), cost };
  }
}
