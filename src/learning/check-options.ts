import * as z from "zod";
import { parseShape, readingAt } from "../core/parse/mistake.js";
import { fields, isMapping, phrases } from "../core/parse/typed-shapes.js";
import { MODEL_ROLES } from "../models/models.js";
import type { LearnOptions } from "./learn-options.js";

const callback = z.custom((value) => typeof value === "function", "Give a function.").optional();

const optionsShape = fields({
  schema: z.custom(
    (schema) => typeof schema === "string" || (isMapping(schema) && !(schema instanceof URL)),
    "Give a preset's name, a path as a string, or the schema itself.",
  ),
  examples: z.union([z.string(), z.array(z.unknown())], "Give a path, or a list of records or paths.").optional(),
  deep: z.boolean().optional(),
  extractors: phrases.optional(),
  models: fields(Object.fromEntries(MODEL_ROLES.map((role) => [role, z.string().optional()]))).optional(),
  cache: z.boolean().optional(),
  onProgress: callback,
  onWarning: callback,
});

/** For callers with no type checker: a misspelt `examples` would otherwise give an extractor that has learnt nothing. */
export function checkOptions(options: unknown): LearnOptions {
  return readingAt("options", "bad-usage", () => parseShape(optionsShape, options) as LearnOptions);
}
