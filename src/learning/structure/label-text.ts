import { groupBy } from "../../core/lists.js";
import { type DocumentRecord, entityOf, type Finding } from "../../core/record.js";
import { EVENT_PREFIX } from "../../core/schema.js";
import { inTextOrder, keyOf, type LinkLabel, type Node } from "../../extractors/structure/layout.js";
import { nodeAt, type WordedText } from "../../extractors/structure/worded-text.js";

export type LabelName = Pick<LinkLabel, "kind" | "name" | "value">;

/** One link that a person judged. A role gives one for each mention of its filler. */
export interface JudgedLink extends LabelName {
  from: number;
  to: number;
  holds: boolean;
  /** The same for the links that stand for one finding. */
  finding: string;
}

/** An example in the terms that the heads use. */
export interface LabelledText extends WordedText {
  /** The accepted nodes, in text order. */
  nodes: Node[];
  rejected: Node[];
  /** For each node, the entities that it names. A plural can name several. */
  entities: string[][];
  links: JudgedLink[];
  complete: string[];
  isUnrelated: boolean;
}

export function labelText(record: DocumentRecord, text: WordedText, types: readonly string[]): LabelledText {
  const { mentions = [], relations = [], events = [], complete = [] } = record;
  const placed = new Map<Finding, Node | undefined>([
    ...mentions.map((mention) => [mention, nodeAt(text, mention, types.indexOf(mention.type))] as const),
    ...events.map(
      (event) =>
        [event, event.trigger && nodeAt(text, event.trigger, types.indexOf(EVENT_PREFIX + event.type))] as const,
    ),
  ]);
  const nodesWith = (verdict: Finding["verdict"]): Node[] => {
    const all = [...placed].flatMap(([finding, node]) =>
      node && node.type >= 0 && finding.verdict === verdict ? node : [],
    );
    return [...new Map(all.map((node) => [keyOf(node), node])).values()].sort(inTextOrder);
  };
  const nodes = nodesWith("accepted");
  const indices = new Map(nodes.map((node, index) => [keyOf(node), index]));
  const indexOf = (finding?: Finding): number[] => {
    const node = finding?.verdict === "accepted" ? placed.get(finding) : undefined;
    return node && indices.has(keyOf(node)) ? [indices.get(keyOf(node))!] : [];
  };

  const entities = nodes.map((): string[] => []);
  const links: JudgedLink[] = [];
  const addLinks = (label: LabelName, sources: number[], targets: number[], holds: boolean, finding: string): void => {
    for (const from of sources) for (const to of targets) links.push({ ...label, from, to, holds, finding });
  };
  for (const mention of mentions) {
    const own = indexOf(mention);
    for (const node of own) entities[node]!.push(entityOf(mention));
    for (const [name, value] of Object.entries(mention.attributes ?? {}))
      addLinks({ kind: "attribute", name, value }, own, own, true, mention.id);
  }
  const mentionsById = new Map(mentions.map((mention) => [mention.id, mention]));
  for (const { id, type: name, from, to = from, negated = false, verdict } of relations) {
    const ends = [indexOf(mentionsById.get(from)), indexOf(mentionsById.get(to))] as const;
    addLinks({ kind: "relation", name }, ...ends, verdict === "accepted", id);
    if (verdict === "accepted") addLinks({ kind: "negation", name }, ...ends, negated, id);
  }
  const fillers = new Map<string, Finding[]>([
    ...events.map((event): [string, Finding[]] => [event.id, [event]]),
    ...groupBy(mentions, entityOf),
  ]);
  for (const event of events) {
    for (const [name, ids] of Object.entries(event.roles)) {
      for (const id of ids)
        addLinks(
          { kind: "role", name },
          indexOf(event),
          fillers.get(id)?.flatMap(indexOf) ?? [],
          true,
          `${event.id} ${id}`,
        );
    }
  }
  return {
    ...text,
    nodes,
    rejected: nodesWith("rejected").filter((node) => !indices.has(keyOf(node))),
    entities,
    links,
    complete,
    isUnrelated: record.unrelated === true,
  };
}
