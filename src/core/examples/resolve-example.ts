import { Mistake, type Path } from "../parse/mistake.js";
import { matchName, suggestName } from "../parse/names.js";
import {
  type DocumentRecord,
  entityOf,
  type Event,
  type Mention,
  type Relation,
  type Turn,
  type Value,
} from "../record.js";
import { EVENT_PREFIX, itemsOf, type Schema, type SchemaItem, type Variable } from "../schema.js";
import { overlapping } from "../span.js";
import { findTurns } from "../turns.js";
import { readValue } from "../values/read-value.js";
import type { Example } from "./example-shape.js";
import { isAccepted } from "./keep-judged.js";
import { placeQuotes } from "./place-quotes.js";

function knownName(typed: string, known: readonly string[], kind: string, path: Path): string {
  const name = matchName(typed, known);
  if (name !== undefined) return name;
  throw new Mistake(path, `"${typed}" is not ${kind}. ${suggestName(typed, known)}`);
}

function knownItem<Item extends SchemaItem>(typed: string, items: readonly Item[], kind: string, path: Path): Item {
  const name = knownName(
    typed,
    items.map((item) => item.name),
    `${kind} of the schema`,
    path,
  );
  return items.find((item) => item.name === name)!;
}

/** The written ids, checked to be distinct, with an unused one wherever it was left out. */
function idsFor(findings: readonly { id?: string }[], list: string, prefix: string): string[] {
  const taken = new Set<string>();
  for (const [index, { id }] of findings.entries()) {
    if (id === undefined) continue;
    if (taken.has(id)) throw new Mistake([list, index, "id"], `The id "${id}" is used twice. Give each its own.`);
    taken.add(id);
  }
  return findings.map(({ id }, index) => {
    let fresh = `${prefix}${index + 1}`;
    while (taken.has(fresh)) fresh += "'";
    return id ?? fresh;
  });
}

function resolveMentions({ text, mentions = [] }: Example, turns: Turn[], schema: Schema): Mention[] {
  const ids = idsFor(mentions, "mentions", "m");
  const spans = placeQuotes(
    text,
    turns,
    mentions.map((written, index) => ({ written, type: written.type, path: ["mentions", index] })),
  );
  return mentions.map((mention, index) => {
    const type = knownItem(mention.type, schema.entities, "an entity type", ["mentions", index, "type"]);
    const attributes = Object.entries(mention.attributes ?? {}).map(([typed, value]): [string, string] => {
      const path = ["mentions", index, "attributes", typed];
      const name = knownName(typed, Object.keys(type.attributes), `an attribute of ${type.name}`, path);
      return [name, knownName(value, type.attributes[name]!, `a value of ${name}`, path)];
    });
    const written = attributes.length > 0 && { attributes: Object.fromEntries(attributes) };
    return { ...mention, ...spans[index]!, id: ids[index]!, type: type.name, ...written };
  });
}

function resolveRelations({ relations = [] }: Example, mentions: Mention[], schema: Schema): Relation[] {
  const ids = idsFor(relations, "relations", "r");
  const types = new Map(mentions.map(({ id, type }) => [id, type]));
  return relations.map((relation, index) => {
    const type = knownItem(relation.type, schema.relations, "a relation", ["relations", index, "type"]);
    for (const end of ["from", "to"] as const) {
      const [id, allowed, path] = [relation[end], type[end], ["relations", index, end]];
      if (id === undefined && !allowed) continue;
      if (id === undefined || !allowed)
        throw new Mistake(path, `"${type.name}" takes ${allowed ? "two mentions" : "one mention"}.`);
      if (!types.has(id)) throw new Mistake(path, `No mention has the id "${id}".`);
      if (!allowed.includes(types.get(id)!)) {
        throw new Mistake(
          path,
          `"${id}" is a ${types.get(id)}, but "${type.name}" goes ${end} ${allowed.join(" or ")}.`,
        );
      }
    }
    return { ...relation, id: ids[index]!, type: type.name };
  });
}

function resolveEvents({ text, events = [] }: Example, turns: Turn[], mentions: Mention[], schema: Schema): Event[] {
  const ids = idsFor(events, "events", "v");
  const types = events.map(({ type }, index) =>
    knownItem(type, schema.events, "an event type", ["events", index, "type"]),
  );
  const triggers = placeQuotes(
    text,
    turns,
    events.flatMap(({ trigger, type }, index) =>
      trigger ? [{ written: trigger, type, path: ["events", index, "trigger"] }] : [],
    ),
  );
  // A role may name an entity by the id of one of its mentions.
  const entities = new Map([
    ...mentions.map(({ id }, index) => [id, entityOf(mentions[index]!)] as const),
    ...mentions.map((mention) => [entityOf(mention), entityOf(mention)] as const),
  ]);
  const fillerTypes = new Set([
    ...mentions.map((mention) => `${entityOf(mention)}\n${mention.type}`),
    ...ids.map((id, index) => `${id}\n${EVENT_PREFIX}${types[index]!.name}`),
  ]);
  return events.map(({ trigger, ...event }, index) => {
    const type = types[index]!;
    const roles = Object.entries(event.roles).map(([typed, fillers]): [string, string[]] => {
      const path = ["events", index, "roles", typed];
      const role = knownName(typed, Object.keys(type.roles), `a role of ${type.name}`, path);
      const allowed = type.roles[role]!;
      return [
        role,
        fillers.map((written) => {
          const id = entities.get(written) ?? written;
          if (allowed.some((filler) => fillerTypes.has(`${id}\n${filler}`))) return id;
          const problem =
            entities.has(id) || ids.includes(id)
              ? `"${written}" is not a ${allowed.join(" or ")}.`
              : `No entity or event has the id "${written}".`;
          throw new Mistake(path, problem);
        }),
      ];
    });
    return {
      ...event,
      id: ids[index]!,
      type: type.name,
      ...(trigger && { trigger: triggers.shift()! }),
      roles: Object.fromEntries(roles),
    };
  });
}

function knownValue(written: Omit<Value, "id" | "evidence">, variable: Variable, path: Path): Value["value"] {
  const { value } = written;
  if (value === null || (variable.type === "number" && typeof value === "number")) return value;
  if (variable.type === "category") {
    return knownName(
      String(value),
      variable.values.map(({ name }) => name),
      `a value of ${variable.name}`,
      path,
    );
  }
  const [read, other] = readValue(variable, String(value));
  if (read === undefined) throw new Mistake(path, `"${value}" is not a ${variable.type}.`);
  if (other === undefined) return read;
  // `extract` leaves an ambiguous date as written, and only someone who accepts it has to choose.
  if (!isAccepted(written)) return value;
  throw new Mistake(path, `"${value}" could be ${read} or ${other}. Write one of those.`);
}

function resolveValues({ text, values = [] }: Example, turns: Turn[], schema: Schema): Value[] {
  const ids = idsFor(values, "values", "a");
  const speakers = [...new Set(turns.map(({ speaker }) => speaker))];
  const spans = placeQuotes(
    text,
    turns,
    values.flatMap(({ evidence, variable, speaker }, index) =>
      evidence.map((written, place) => ({
        written,
        type: variable,
        speaker,
        path: ["values", index, "evidence", place],
      })),
    ),
  );
  return values.map(({ speaker: typed, ...value }, index) => {
    const variable = knownItem(value.variable, schema.variables, "a variable", ["values", index, "variable"]);
    const evidence = spans.splice(0, value.evidence.length);
    let speaker = evidence[0] && overlapping(turns, evidence[0])[0]?.speaker;
    if (variable.perSpeaker && typed !== undefined)
      speaker = knownName(typed, speakers, "a speaker in the text", ["values", index, "speaker"]);
    const known = knownValue(value, variable, ["values", index, "value"]);
    return {
      ...value,
      id: ids[index]!,
      variable: variable.name,
      value: known,
      evidence,
      ...(variable.perSpeaker && speaker && { speaker }),
    };
  });
}

/** Checks an example against the schema, and fills in what it leaves out. Throws a `Mistake`. */
export function resolveExample(example: Example, schema: Schema, fallbackId: string): DocumentRecord {
  if (example.text.trim() === "" && (example.values?.length || example.events?.length)) {
    throw new Mistake(
      ["text"],
      "This is empty, so its findings cannot be learnt. Add the text, or remove the example.",
    );
  }
  const turns = example.turns ?? findTurns(example.text);
  const mentions = resolveMentions(example, turns, schema);
  return {
    id: example.id ?? fallbackId,
    text: example.text,
    turns,
    ...(example.unrelated && { unrelated: true }),
    mentions,
    relations: resolveRelations(example, mentions, schema),
    events: resolveEvents(example, turns, mentions, schema),
    values: resolveValues(example, turns, schema),
    complete: example.complete?.map(
      (name, index) => knownItem(name, itemsOf(schema), "a name", ["complete", index]).name,
    ),
  };
}
