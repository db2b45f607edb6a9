import { EVENT_PREFIX, itemsOf, type Schema, type Variable } from "../schema.js";
import { Mistake, parseShape, type Path, readingAt } from "./mistake.js";
import { matchName, suggestName } from "./names.js";
import { parseYaml } from "./parse-yaml.js";
import { ANY_VALUE, schemaShape, type WrittenSchema } from "./schema-shape.js";

function expandVariable(name: string, written: WrittenSchema["variables"][string]): Variable {
  const path = ["variables", name];
  const { type, statement, keywords, values: writtenValues, ...rest } = written;
  if (type && (writtenValues || statement)) {
    const other = statement ? "statement" : "values";
    throw new Mistake([...path, "type"], `A ${type} variable cannot have \`${other}\`. Remove one of the two.`);
  }
  const names = Object.keys(writtenValues ?? {});
  if (writtenValues && names.length === 0) throw new Mistake([...path, "values"], "List at least one value.");
  if (statement && writtenValues && names.toSorted().join() !== "no,yes") {
    const message = "A `statement` has the values yes and no. Remove `values`, or rename `statement` to `description`.";
    throw new Mistake([...path, "values"], message);
  }
  const choices = statement ? { yes: statement, no: writtenValues?.no } : (writtenValues ?? {});
  const values = Object.entries(choices).map(([value, asserts]) => ({
    name: value,
    statement: asserts ?? undefined,
    keywords: [] as string[],
  }));
  for (const [value, phrases] of Object.entries(keywords)) {
    if (value === ANY_VALUE) continue;
    const known = Object.keys(choices);
    const choice = values.find((candidate) => candidate.name === matchName(value, known));
    const fix = known.length > 0 ? suggestName(value, known) : "Give the keywords as a plain list.";
    if (!choice) throw new Mistake([...path, "keywords", value], `"${value}" is not a value of "${name}". ${fix}`);
    choice.keywords.push(...phrases);
  }
  const kind = values.length > 0 ? "category" : (type ?? "text");
  return { name, ...rest, type: kind, statement, values, keywords: keywords[ANY_VALUE] ?? [] };
}

function resolveTypes(typed: string[], known: string[], path: Path): string[] {
  if (typed.length === 0) throw new Mistake(path, "List at least one type.");
  return typed.map((name, index) => {
    const match = matchName(name, known);
    if (match !== undefined) return match;
    throw new Mistake([...path, index], `"${name}" is not a type in this schema. ${suggestName(name, known)}`);
  });
}

function expandSchema(input: unknown): Schema {
  const written = parseShape(schemaShape, input);
  const entityTypes = Object.keys(written.entities);
  const fillerTypes = [...entityTypes, ...Object.keys(written.events).map((name) => EVENT_PREFIX + name)];
  const schema: Schema = {
    name: written.name,
    variables: Object.entries(written.variables).map(([name, variable]) => expandVariable(name, variable)),
    entities: Object.entries(written.entities).map(([name, entity]) => ({ name, ...entity })),
    relations: Object.entries(written.relations).map(([name, { from, to, ...rest }]) => {
      const resolveEnd = (types: string[], end: string): string[] =>
        resolveTypes(types, entityTypes, ["relations", name, end]);
      // A relation that names neither end joins any two mentions.
      const target = from ? to : (to ?? entityTypes);
      return { name, ...rest, from: resolveEnd(from ?? entityTypes, "from"), to: target && resolveEnd(target, "to") };
    }),
    events: Object.entries(written.events).map(([name, { roles, ...rest }]) => {
      const resolved = Object.entries(roles).map(([role, types]): [string, string[]] => [
        role,
        resolveTypes(types ?? [role], fillerTypes, ["events", name, "roles", role]),
      ]);
      return { name, ...rest, roles: Object.fromEntries(resolved) };
    }),
  };
  if (itemsOf(schema).length === 0) {
    throw new Mistake([], "The schema asks for nothing. Add `variables`, `entities` or `events`.");
  }
  return schema;
}

/** Checks a schema given in code, and expands its shorthands. */
export function parseSchema(input: unknown): Schema {
  return readingAt("schema", "bad-schema", () => expandSchema(input));
}

/** The same for YAML or JSON text. An error gives the file, the line and the fix. */
export function parseSchemaText(source: string, file: string): Schema {
  return parseYaml(source, file, "bad-schema", expandSchema);
}
