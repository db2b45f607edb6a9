import * as z from "zod";
import { eventShape, mentionShape, recordShape, relationShape, spanShape, valueShape } from "../record.js";

const id = z.union([z.string(), z.number().transform(String)]).optional();
const quoted = spanShape.partial();
const quote = z.preprocess((input) => (typeof input === "string" ? { quote: input } : input), quoted);
const asList = (input: unknown): unknown => (typeof input === "string" ? [input] : input);
const ids = z.preprocess(asList, z.array(z.string()));

/** A record as people write one to learn from: ids, offsets, triggers and evidence may be left out. */
export const exampleShape = recordShape.extend({
  id,
  mentions: z.array(mentionShape.extend({ ...quoted.shape, id })).optional(),
  relations: z.array(relationShape.extend({ id })).optional(),
  events: z
    .array(eventShape.extend({ id, trigger: quote.nullish(), roles: z.record(z.string(), ids).default({}) }))
    .optional(),
  values: z
    .array(
      valueShape.extend({
        id,
        value: z.preprocess(
          (input) => (typeof input === "boolean" ? (input ? "yes" : "no") : input),
          valueShape.shape.value,
        ),
        evidence: z.preprocess(asList, z.array(quote)).default([]),
      }),
    )
    .optional(),
});

export type Example = z.output<typeof exampleShape>;
export type Quoted = z.output<typeof quoted>;
