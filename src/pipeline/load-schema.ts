import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { AdduceError, messageOf } from "../core/errors.js";
import { matchName, suggestName } from "../core/parse/names.js";
import { parseSchema, parseSchemaText } from "../core/parse/parse-schema.js";
import type { Schema } from "../core/schema.js";
import { readText } from "../documents/read/read-text.js";

const PRESETS_FOLDER = fileURLToPath(new URL("../../presets", import.meta.url));

export function presetNames(): string[] {
  return readdirSync(PRESETS_FOLDER).filter((name) => existsSync(presetPath(name, "schema.yaml")));
}

export function presetPath(preset: string, ...parts: string[]): string {
  return join(PRESETS_FOLDER, preset, ...parts);
}

/** The file that a path or a preset's name stands for. A folder of documents called `wills` does not hide the preset. */
export function schemaFile(source: string): string {
  if (existsSync(source) && !statSync(source).isDirectory()) return source;
  const preset = matchName(source, presetNames());
  if (preset) return presetPath(preset, "schema.yaml");
  const fix = /[./\\]/.test(source) ? "Check the path." : suggestName(source, presetNames());
  throw new AdduceError("bad-schema", `${source}: no such schema file or preset. ${fix}`);
}

/** A schema from a YAML or JSON file, a preset's name, or an object. */
export async function loadSchema(source: string | object): Promise<Schema> {
  if (typeof source !== "string") return parseSchema(source);
  const file = schemaFile(source);
  const text = await readText(file).catch((cause: unknown) => {
    throw new AdduceError("bad-schema", messageOf(cause), { cause });
  });
  return parseSchemaText(text, file);
}
