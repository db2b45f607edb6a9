import * as z from "zod";
import { fields, flag, isMapping, named, phrase, phrases } from "./typed-shapes.js";

const described = { description: phrase.optional(), hints: phrases.default([]) };

/** Text in place of an item is its description. */
function item<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape & typeof described>>> {
  return z.preprocess(
    (input) => (typeof input === "string" ? { description: input } : input),
    fields<Shape & typeof described>({ ...shape, ...described }),
  );
}

/** The key under which a plain list of keywords is kept, beside those that belong to a value. */
export const ANY_VALUE = "";

const variable = item({
  type: z
    .preprocess(
      (input) => (typeof input === "string" ? input.toLowerCase() : input),
      z.enum(
        ["text", "number", "date"],
        "Use text, number or date. For a choice give `values`; for yes/no, `statement`.",
      ),
    )
    .optional(),
  statement: phrase.optional(),
  questions: phrases.default([]),
  values: named(phrase.nullable()).optional(),
  keywords: z
    .preprocess((input) => (isMapping(input) ? input : { [ANY_VALUE]: input }), z.record(z.string(), phrases))
    .default({}),
  perSpeaker: flag.default(false),
  multiple: flag.default(false),
});

export const schemaShape = fields({
  name: phrase.optional(),
  description: phrase.optional(),
  variables: named(variable).default({}),
  entities: named(item({ attributes: named(phrases).default({}), label: flag.default(false) })).default({}),
  relations: named(item({ from: phrases.optional(), to: phrases.optional(), negatable: flag.default(false) })).default(
    {},
  ),
  events: named(item({ roles: named(phrases.nullable()).default({}) })).default({}),
});

export type WrittenSchema = z.output<typeof schemaShape>;
