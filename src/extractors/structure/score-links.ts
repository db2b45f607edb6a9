import { runsOf } from "../../core/lists.js";
import { mapInOrder } from "../../core/map-in-order.js";
import { type Matrix, rowOf, stackRows } from "../../models/graph/tensor.js";
import { candidatePairs, type Pair } from "./candidate-pairs.js";
import type { Naming } from "./compare-names.js";
import type { Heads, WindowNodes } from "./heads.js";
import { type Layout, type ScoredNode, shifted } from "./layout.js";
import type { WordedText } from "./worded-text.js";

/** One label on one pair of nodes, with its uncalibrated log-odds. */
export interface Link {
  from: number;
  to: number;
  label: number;
  score: number;
  naming?: Naming;
}

/** All that the heads say about a document. Nodes are in text order, and count the document's words. */
export interface Scored {
  nodes: ScoredNode[];
  links: Link[];
}

/** Links below this are dropped at once. Those within entities stay, since a failed one keeps two entities apart. */
const ABSENT = -7;
const PAIRS_PER_CALL = 1000;
const CALLS_AT_ONCE = 6;

/** Joins the nodes of a document's windows, and scores every link that could hold between them. */
export async function scoreLinks(
  layout: Layout,
  { words, windows }: WordedText,
  found: readonly WindowNodes[],
  scorePairs: Heads["scorePairs"],
): Promise<Scored> {
  const nodes = found.flatMap((own, index) => {
    const { offset } = windows[index]!;
    return own.nodes.map((node) => shifted(node, offset));
  });
  const vectors = found.flatMap((own) => own.nodes.map((_, row) => rowOf(own.vectors, row)));
  const score = async (pairs: Pair[]): Promise<Link[]> => {
    const rows = new Map([...new Set(pairs.flatMap(({ from, to }) => [from, to]))].map((node, row) => [node, row]));
    const used = stackRows(
      [...rows.keys()].map((node) => vectors[node]!),
      vectors[0]!.length,
    );
    const scores: Matrix = await scorePairs(
      used,
      pairs.map(({ from, to, features }) => ({ from: rows.get(from)!, to: rows.get(to)!, features })),
    );
    return pairs.flatMap(({ from, to, labels, naming }, row) =>
      labels.map((label) => ({ from, to, label, naming, score: rowOf(scores, row)[label]! })),
    );
  };
  const links: Link[][] = [];
  for await (const own of mapInOrder(
    runsOf(candidatePairs(layout, words, nodes), PAIRS_PER_CALL),
    CALLS_AT_ONCE,
    score,
  ))
    links.push(own.filter((link) => link.score > ABSENT || layout.labels[link.label]!.kind === "same"));
  return { nodes, links: links.flat() };
}
