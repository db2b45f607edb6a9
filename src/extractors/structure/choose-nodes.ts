import { logit, sigmoid } from "../../core/numbers.js";
import { EVENT_PREFIX } from "../../core/schema.js";
import { encloses, inTextOrder, type Layout, type Node, type ScoredNode, touches } from "./layout.js";

export function isTrigger({ types }: Layout, node: Node): boolean {
  return types[node.type]!.startsWith(EVENT_PREFIX);
}

function mayOverlap({ nests, coincides }: Layout, a: Node, b: Node): boolean {
  const lists = (pairs: Layout["nests"], first: Node, second: Node): boolean =>
    pairs.some(([x, y]) => x === first.type && y === second.type);
  if (a.first === b.first && a.last === b.last) return lists(coincides, a, b);
  return (encloses(a, b) && lists(nests, a, b)) || (encloses(b, a) && lists(nests, b, a));
}

/**
 * The best spans that overlap only as the examples do. An event stands whichever of its words are taken as the trigger,
 * so a trigger gains the probability of the rivals that it displaces.
 */
export function chooseNodes(spans: readonly ScoredNode[], layout: Layout): ScoredNode[] {
  const chosen: ScoredNode[] = [];
  for (const span of spans.toSorted((a, b) => b.score - a.score)) {
    const rivals = chosen.filter((node) => touches(node, span) && !mayOverlap(layout, node, span));
    const twin = rivals.find(({ type }) => type === span.type);
    if (rivals.length === 0) chosen.push({ ...span });
    else if (twin && isTrigger(layout, span)) twin.score = logit(1 - sigmoid(-twin.score) * sigmoid(-span.score));
  }
  return chosen.sort(inTextOrder);
}
