import { parseShape } from "../parse/mistake.js";
import { isMapping } from "../parse/typed-shapes.js";
import type { DocumentRecord } from "../record.js";
import type { Schema } from "../schema.js";
import { exampleShape } from "./example-shape.js";
import { expandMarks } from "./expand-marks.js";
import { resolveExample } from "./resolve-example.js";

/** Data frames write null for a field that a row lacks. Only a null `value` means something. */
function withoutNulls(data: unknown): unknown {
  if (Array.isArray(data)) return data.map(withoutNulls);
  if (!isMapping(data)) return data;
  const entries = Object.entries(data).filter(([key, value]) => value !== null || key === "value");
  return Object.fromEntries(entries.map(([key, value]) => [key, withoutNulls(value)]));
}

/** A record or marked text, checked against the schema. `place` is its id if it has none. Throws a `Mistake`. */
export function parseExample(written: unknown, schema: Schema, place: string): DocumentRecord {
  const example =
    isMapping(written) && "marked" in written ? expandMarks(written) : parseShape(exampleShape, withoutNulls(written));
  return resolveExample(example, schema, place);
}
