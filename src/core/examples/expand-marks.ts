import { abridge, Mistake, parseShape } from "../parse/mistake.js";
import { fields, flag, named, phrase, phrases } from "../parse/typed-shapes.js";
import { byPosition, type Range } from "../span.js";
import type { Example } from "./example-shape.js";

const markedShape = fields({
  id: phrase.optional(),
  marked: phrase,
  /** By relation type, chains such as `a > b > c`. */
  relations: named(phrases).default({}),
  /** By trigger id, or by `Type#id` where there is no trigger, the roles. */
  events: named(named(phrases).nullable()).default({}),
  /** Values with no evidence. */
  values: named(phrase.nullable()).default({}),
  complete: phrases.optional(),
  unrelated: flag.optional(),
});

const TOKEN = /\\(?<escaped>[\\{}|])|(?<open>\{)|\|(?<labels>[^{}]*)\}|(?<stray>\})|[^\\{}|]+|./gsu;

function stripMarks(marked: string): { text: string; marks: (Range & { label: string })[] } {
  let text = "";
  const opened: number[] = [];
  const marks = [];
  const fail = (problem: string, offset: number): Mistake =>
    new Mistake(
      ["marked"],
      `${problem} near "${abridge(text.slice(Math.max(0, offset)))}". Write {words|label}, or \\{ and \\} for braces.`,
    );
  for (const { 0: token, groups } of marked.matchAll(TOKEN)) {
    const { escaped, open, labels, stray } = groups!;
    if (open) opened.push(text.length);
    else if (labels === undefined && !stray) text += escaped ?? token;
    else {
      const start = opened.pop();
      if (start === undefined || !labels) throw fail("A mark has no opening brace or no label", text.length - 40);
      if (start === text.length) throw fail("A mark has no words", start - 40);
      for (const label of labels.split("|")) marks.push({ start, end: text.length, label: label.trim() });
    }
  }
  if (opened.length > 0) throw fail("A mark is never closed", opened[0]!);
  return { text, marks: marks.sort(byPosition) };
}

/**
 * Expands an example whose findings are marked in its text, the form that is easiest to read and edit:
 * `{words|Type#id}` is a mention, `{words|@Type#id}` a trigger and `{words|variable=value}` evidence.
 * Mentions whose ids agree up to a dot name one entity.
 */
export function expandMarks(input: unknown): Example {
  const written = parseShape(markedShape, input);
  const { text, marks } = stripMarks(written.marked);
  const example: Required<Pick<Example, "mentions" | "relations" | "events" | "values">> = {
    mentions: [],
    relations: [],
    events: [],
    values: [],
  };
  const used = new Set<string | undefined>();
  for (const { label, ...span } of marks) {
    const [, variable, value] = /^([^=]+)=(.*)$/s.exec(label) ?? [];
    const [type = "", id] = label.split("#");
    if (variable) example.values.push({ variable, value: value!, evidence: [span] });
    else if (type.startsWith("@")) example.events.push({ id, type: type.slice(1), trigger: span, roles: {} });
    else {
      example.mentions.push({ id: used.has(id) ? undefined : id, type, entity: id?.split(".")[0], ...span });
      used.add(id);
    }
  }
  for (const [key, roles] of Object.entries(written.events)) {
    const [type = "", id] = key.split("#");
    const event = example.events.find((triggered) => triggered.id === key);
    if (event) event.roles = roles ?? {};
    else if (id) example.events.push({ id, type, roles: roles ?? {} });
    else
      throw new Mistake(
        ["events", key],
        `No trigger is marked #${key}. Mark one, or write Type#${key} for an event without one.`,
      );
  }
  for (const [type, chains] of Object.entries(written.relations)) {
    for (const chain of chains) {
      const ids = chain.split(">").map((id) => id.trim());
      for (const [index, from] of ids.slice(0, Math.max(1, ids.length - 1)).entries())
        example.relations.push({ type, from, to: ids[index + 1] });
    }
  }
  for (const [variable, value] of Object.entries(written.values))
    example.values.push({ variable, value, evidence: [] });
  return { id: written.id, text, complete: written.complete, unrelated: written.unrelated, ...example };
}
