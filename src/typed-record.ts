import type { DocumentRecord, Event, Mention, Relation, Value } from "./core/record.js";

/** The names in a section of a schema, which is a list of them or a map from them. */
type Names<Section> = Section extends readonly (infer Name)[]
  ? Name extends string
    ? Name
    : keyof Name & string
  : keyof Section & string;

type SectionOf<Written, Key extends string> = Written extends Record<Key, infer Section> ? Section : never;

/** Any string where the schema is a path or a preset's name, since its items are not known until it is read. */
export type NamesIn<Written, Key extends string> = Written extends string
  ? string
  : object extends Written
    ? string
    : [SectionOf<Written, Key>] extends [never]
      ? never
      : Names<SectionOf<Written, Key>>;

type ValuesOf<Variable> = Variable extends { values: infer Values }
  ? Names<Values>
  : Variable extends { statement: string }
    ? "yes" | "no"
    : Variable extends { type: "number" }
      ? number
      : string;

type TypedValue<Written, Name = NamesIn<Written, "variables">> = string extends Name
  ? Value
  : Name extends string
    ? Omit<Value, "variable" | "value"> & {
        variable: Name;
        value: ValuesOf<SectionOf<SectionOf<Written, "variables">, Name>> extends infer Known
          ? [Known] extends [never]
            ? string
            : Known
          : never;
      }
    : never;

/** A record whose names are those of a schema given in code. */
export type TypedRecord<Written> = Omit<DocumentRecord, "mentions" | "relations" | "events" | "values"> & {
  mentions: (Mention & { type: NamesIn<Written, "entities"> })[];
  relations: (Relation & { type: NamesIn<Written, "relations"> })[];
  events: (Event & { type: NamesIn<Written, "events"> })[];
  values: TypedValue<Written>[];
};
