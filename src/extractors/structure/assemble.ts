import { calibrate } from "../../core/calibrate.js";
import { groupBy, maxBy } from "../../core/lists.js";
import { logit, mean } from "../../core/numbers.js";
import { isTrigger } from "./choose-nodes.js";
import { CERTAIN } from "./heads.js";
import type { Layout, LinkLabel } from "./layout.js";
import { resolveEntities } from "./resolve-entities.js";
import type { Link, Scored } from "./score-links.js";
import { linkSignals, nodeSignals } from "./signals.js";
import type { StructureModel } from "./structure-model.js";

/** The findings of a document, with nodes named by their index. */
export interface Assembled {
  confidences: number[];
  /** For each node, the first node of its entity. */
  entities: number[];
  attributes: Map<number, Record<string, string>>;
  relations: { type: string; from: number; to?: number; negated: boolean; confidence: number }[];
  /** A filler is an entity's first node, or another event's trigger. */
  events: { trigger: number; roles: { role: string; filler: number }[]; signals: number[] }[];
}

const ATTRIBUTE_THRESHOLD = 0.25;

type Weighed = Link & Pick<LinkLabel, "kind" | "name" | "value" | "isUnary"> & { confidence: number; holds: boolean };

/** Links within entities are left out, since they are weighed as entities form. */
export function linksToWeigh(links: readonly Link[], { labels }: Layout): Link[] {
  return links.filter(({ label }) => labels[label]!.kind !== "same");
}

function attributesOf(links: readonly Weighed[]): Record<string, string> {
  const best = [...groupBy(links, ({ name }) => name).values()].map((values) =>
    maxBy(values, ({ confidence }) => confidence)!,
  );
  return Object.fromEntries(
    best.filter(({ confidence }) => confidence >= ATTRIBUTE_THRESHOLD).map(({ name, value }) => [name, value!]),
  );
}

/** An entity fills a role if its mentions do, as seen from the surest two of them. */
function rolesOf(links: readonly Weighed[], entities: readonly number[], { links: calibrations }: StructureModel) {
  return [...groupBy(links, ({ label, to }) => `${label} ${entities[to]}`).values()].map((own) => {
    const chances = own.map(({ confidence }) => confidence).sort((a, b) => b - a);
    const chance = mean(chances.slice(0, 2));
    const { name, to, label } = own[0]!;
    return { role: name, filler: entities[to]!, chance, holds: chance >= calibrations[label]!.threshold };
  });
}

/** Decides which of the scored links hold, and groups them into entities, relations and events. */
export function assemble({ nodes, links }: Scored, model: StructureModel): Assembled {
  const { layout } = model;
  const likely = linksToWeigh(links, layout);
  const signals = linkSignals({ nodes, links: likely }, layout);
  const weighed = likely.map((link, index): Weighed => {
    const { weights, threshold } = model.links[link.label]!;
    const confidence = calibrate(weights, signals[index]!);
    const { kind, name, value, isUnary } = layout.labels[link.label]!;
    const { from, to, label, score } = link;
    return { from, to, label, score, kind, name, value, isUnary, confidence, holds: confidence >= threshold };
  });
  const byKind = groupBy(weighed, ({ kind }) => kind);
  const bySource = (kind: LinkLabel["kind"]): Map<number, Weighed[]> =>
    groupBy(byKind.get(kind) ?? [], ({ from }) => from);

  const confidences = nodes.map((node) =>
    node.score === CERTAIN
      ? 1
      : calibrate((isTrigger(layout, node) ? model.triggers : model.mentions).weights, nodeSignals(node)),
  );
  const entities = resolveEntities(
    nodes.length,
    links.filter(({ label }) => layout.labels[label]!.kind === "same"),
  );
  const negated = new Set(
    byKind.get("negation")?.flatMap(({ name, from, to, score }) => (score > 0 ? `${from} ${to} ${name}` : [])),
  );
  const roles = bySource("role");
  return {
    confidences,
    entities,
    attributes: new Map([...bySource("attribute")].map(([node, own]) => [node, attributesOf(own)])),
    relations: (byKind.get("relation") ?? [])
      .filter(({ holds }) => holds)
      .map(({ name, from, to, isUnary, confidence }) => ({
        type: name,
        from,
        to: isUnary ? undefined : to,
        negated: negated.has(`${from} ${to} ${name}`),
        confidence,
      })),
    events: nodes.flatMap((node, trigger) => {
      if (!isTrigger(layout, node)) return [];
      const options = rolesOf(roles.get(trigger) ?? [], entities, model);
      const allRight = options.reduce((product, { chance, holds }) => product * (holds ? chance : 1 - chance), 1);
      return {
        trigger,
        roles: options.filter(({ holds }) => holds),
        signals: [1, logit(confidences[trigger]! * allRight)],
      };
    }),
  };
}
