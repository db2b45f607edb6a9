import type * as z from "zod";
import { AdduceError, type ErrorCode } from "../errors.js";

export type Path = readonly PropertyKey[];

/** Something wrong at one place in data that a user wrote. The caller knows the file, and adds it and the line. */
export class Mistake extends Error {
  constructor(
    readonly path: Path,
    message: string,
  ) {
    super(message);
  }

  describe(): string {
    const steps = this.path.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`));
    return steps.length === 0 ? this.message : `${steps.join("").replace(/^\./, "")}: ${this.message}`;
  }
}

const KINDS: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list, such as [a, b]",
  object: "a map of `key: value` entries",
  record: "a map of `name: …` entries",
};

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_value") return `Use one of: ${issue.values.map(String).join(", ")}.`;
  if (issue.code !== "invalid_type") return undefined;
  const expected = KINDS[issue.expected] ?? issue.expected;
  if (issue.input === undefined) return `This is missing. Add it, as ${expected}.`;
  const quoteIt = issue.expected === "string" ? " Put text that holds a colon or a bracket in quotes." : "";
  return `Write ${expected} here, not ${abridge(JSON.stringify(issue.input))}.${quoteIt}`;
}

export function abridge(text: string): string {
  const line = text.replace(/\s+/g, " ");
  return line.length > 60 ? `${line.slice(0, 57)}…` : line;
}

/** Validates `input`, and throws its first fault as a `Mistake`. */
export function parseShape<Shape extends z.ZodType>(shape: Shape, input: unknown): z.output<Shape> {
  const result = shape.safeParse(input, { error: explain });
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  throw new Mistake(path, message);
}

/** Runs `read` on data that has no lines to point to. A `Mistake` becomes an error that names `place`. */
export function readingAt<T>(place: string, code: ErrorCode, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Mistake ? new AdduceError(code, `${place}: ${error.describe()}`) : error;
  }
}
