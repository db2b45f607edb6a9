import * as z from "zod";
import { matchName, suggestName } from "./names.js";

// Shapes for data that people type, which accept the spellings that can mean only one thing.

export function isMapping(input: unknown): input is Record<string, unknown> {
  return typeof input === "object" && input !== null && !Array.isArray(input);
}

function isScalar(input: unknown): input is string | number | boolean {
  return ["string", "number", "boolean"].includes(typeof input);
}

export const phrase = z.preprocess(
  (input) => (isScalar(input) ? String(input).trim() : input),
  z.string().min(1, "This is empty. Write something, or remove it."),
);

export const phrases = z.preprocess((input) => (isScalar(input) ? [input] : input), z.array(phrase));

export const flag = z.preprocess(
  (input) => (typeof input === "string" ? (z.stringbool().safeParse(input).data ?? input) : input),
  z.boolean(),
);

/** An object with these keys in any letter case, and no others. A key with nothing after it counts as absent. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const known = Object.keys(shape);
  return z.preprocess((input, context) => {
    if (!isMapping(input)) return input ?? {};
    const entries = Object.entries(input).map(([typed, value]) => {
      const key = matchName(typed, known);
      if (key === undefined) {
        const commaHint = value === null ? " If this is part of a sentence, put the sentence in quotes." : "";
        const message = `Unknown key. ${suggestName(typed, known)}${commaHint}`;
        context.addIssue({ code: "custom", path: [typed], message });
      }
      return [key ?? typed, value ?? undefined];
    });
    return Object.fromEntries(entries) as unknown;
  }, z.object(shape));
}

/** A map from names to `item`. A list of names, or of one-entry maps, is short for it. */
export function named<Item extends z.ZodType>(item: Item): z.ZodType<Record<string, z.output<Item>>> {
  return z.preprocess(
    (input, context) => {
      if (!Array.isArray(input)) return input;
      const entries = new Map<string, unknown>();
      for (const [index, entry] of (input as unknown[]).entries()) {
        const pairs = isScalar(entry) ? [[String(entry), null] as const] : Object.entries(entry ?? {});
        const [name, value] = pairs[0] ?? [""];
        if (pairs.length !== 1 || entries.has(name)) {
          const message = entries.has(name)
            ? `"${name}" is listed twice. Remove one.`
            : "List names only, or use a map with one `name: …` entry for each item.";
          context.addIssue({ code: "custom", path: [index], message });
        }
        entries.set(name, value);
      }
      return Object.fromEntries(entries);
    },
    z.record(z.string(), item),
  );
}
