import { groupBy } from "../../core/lists.js";
import { EVENT_PREFIX, type Schema } from "../../core/schema.js";
import { listCounts } from "../../extractors/search/terms.js";
import { areUnrelated } from "../../extractors/structure/compare-names.js";
import { describeNodes } from "../../extractors/structure/describe-nodes.js";
import { encloses, type Layout, type LinkLabel, type Node } from "../../extractors/structure/layout.js";
import type { JudgedLink, LabelledText, LabelName } from "./label-text.js";

const CUE_COUNT = 24;
const FARTHEST_REACH = 12;
/** A link that crosses sentences this often is taken to cross paragraphs as well. */
const TRAVELLING_SHARE = 0.1;
/** A rarer nesting of a type in itself is more likely a slip in the labels than a convention. */
const SELF_NESTING_SHARE = 0.05;

function distinctPairs(pairs: Iterable<[number, number]>): [number, number][] {
  return [...new Map(Array.from(pairs, (pair) => [pair.join(), pair])).values()];
}

function learnOverlaps(texts: readonly LabelledText[], types: readonly string[]): Pick<Layout, "nests" | "coincides"> {
  const [nested, coinciding]: [[number, number][], [number, number][]] = [[], []];
  for (const { nodes } of texts) {
    for (const [index, outer] of nodes.entries()) {
      for (let next = index + 1; nodes[next] && nodes[next]!.first <= outer.last; next++) {
        const inner = nodes[next]!;
        if (encloses(inner, outer)) coinciding.push([outer.type, inner.type], [inner.type, outer.type]);
        else if (encloses(outer, inner)) nested.push([outer.type, inner.type]);
      }
    }
  }
  const counts = listCounts(texts.flatMap(({ nodes }) => nodes.map(({ type }) => [type])));
  const isUsual = (pairs: [number, number][], a: number, b: number): boolean =>
    pairs.filter(([x, y]) => x === a && y === b).length >=
    SELF_NESTING_SHARE * Math.min(counts.get(a)!, counts.get(b)!);
  // Few examples cannot show every pair, so a type that ever holds another may hold any that is ever held.
  const [outers, inners] = [0, 1].map((side) => [...new Set(nested.map((pair) => pair[side]!))]);
  const nests = outers!.flatMap((outer) => inners!.map((inner): [number, number] => [outer, inner]));
  const isEvent = (type: number): boolean => types[type]!.startsWith(EVENT_PREFIX);
  return {
    nests: nests.filter(([outer, inner]) => outer !== inner || isUsual(nested, outer, inner)),
    coincides: distinctPairs(coinciding).filter(([a, b]) => isEvent(a) || isEvent(b) || isUsual(coinciding, a, b)),
  };
}

/** The pairs of type names that the schema lets a label join. */
function allowedEnds({ kind, name }: LabelName, schema: Schema): [string, string][] {
  if (kind === "attribute")
    return schema.entities
      .filter(({ attributes }) => Object.hasOwn(attributes, name))
      .map((type) => [type.name, type.name]);
  if (kind === "role") {
    return schema.events.flatMap((event) =>
      (Object.hasOwn(event.roles, name) ? event.roles[name]! : []).map((filler): [string, string] => [
        EVENT_PREFIX + event.name,
        filler,
      ]),
    );
  }
  const { from, to } = schema.relations.find((relation) => relation.name === name)!;
  return from.flatMap((source) => (to ?? [source]).map((target): [string, string] => [source, target]));
}

function learnLabel(
  links: readonly (JudgedLink & { text: LabelledText })[],
  types: readonly string[],
  schema: Schema,
): LinkLabel {
  const { kind, name, value, from, to } = links[0]!;
  const apart = ({ text: { words, nodes }, ...link }: (typeof links)[number]): number =>
    Math.abs(words[nodes[link.from]!.first]!.sentence - words[nodes[link.to]!.first]!.sentence);
  const findings = [...groupBy(links, ({ text }) => text).values()].flatMap((own) => [
    ...groupBy(own, ({ finding }) => finding).values(),
  ]);
  const distances = findings.map((own) => own.reduce((least, link) => Math.min(least, apart(link)), Infinity));
  const travels = distances.filter((distance) => distance > 0).length >= TRAVELLING_SHARE * distances.length;
  const farthest = distances.reduce((a, b) => Math.max(a, b));
  return {
    kind,
    name,
    ...(value !== undefined && { value }),
    ends: allowedEnds({ kind, name }, schema)
      .map(([source, target]): [number, number] => [types.indexOf(source), types.indexOf(target)])
      .filter((ends) => !ends.includes(-1)),
    isUnary:
      kind === "attribute" ||
      (kind !== "role" && from === to && !schema.relations.find((relation) => relation.name === name)!.to),
    reach: Math.min(FARTHEST_REACH, travels ? farthest + 1 : farthest),
    travels,
  };
}

function typesThatRecur({ nodes, entities }: LabelledText): number[] {
  const named = nodes.flatMap((node: Node, index) => entities[index]!.map((entity) => ({ type: node.type, entity })));
  return [...groupBy(named, ({ type, entity }) => `${type} ${entity}`).values()].flatMap(
    ([, second]) => second?.type ?? [],
  );
}

function aliasedTypes({ words, nodes, entities }: LabelledText, types: string[]): number[] {
  const described = describeNodes({ types, labels: [], cues: [] }, words, [], nodes);
  const names = [...nodes.keys()]
    .filter((node) => described[node]!.isName)
    .flatMap((node) => entities[node]!.map((entity) => ({ node, entity })));
  return [...groupBy(names, ({ entity }) => entity).values()].flatMap(([first, ...others]) =>
    others.some(({ node }) => areUnrelated(described[first!.node]!, described[node]!)) ? nodes[first!.node]!.type : [],
  );
}

export function learnLayout(
  texts: readonly LabelledText[],
  types: string[],
  schema: Schema,
): Omit<Layout, "width" | "shift" | "gain"> {
  const links = texts.flatMap((text) => text.links.filter(({ holds }) => holds).map((link) => ({ ...link, text })));
  const labels = [...groupBy(links, ({ kind, name, value }) => JSON.stringify([kind, name, value])).values()].map(
    (own) => learnLabel(own, types, schema),
  );
  const recurring = [...new Set(texts.flatMap(typesThatRecur))];
  if (recurring.length > 0) {
    labels.push({
      kind: "same",
      name: "same",
      ends: recurring.map((type) => [type, type]),
      isUnary: false,
      reach: FARTHEST_REACH,
      travels: true,
    });
  }
  const spread = listCounts(texts.map(({ words }) => words.map(({ text }) => text.toLowerCase())));
  const widest = texts
    .flatMap(({ nodes }) => nodes)
    .reduce((most, { first, last }) => Math.max(most, last - first + 1), 1);
  return {
    types,
    widest: Math.ceil(1.25 * widest) + 4,
    ...learnOverlaps(texts, types),
    labels,
    aliased: [...new Set(texts.flatMap((text) => aliasedTypes(text, types)))],
    cues: [...spread]
      .sort(([, a], [, b]) => b - a)
      .slice(0, CUE_COUNT)
      .map(([word]) => word),
  };
}
