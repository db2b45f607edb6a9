import { groupBy, maxBy } from "../../core/lists.js";
import { sigmoid } from "../../core/numbers.js";
import type { Link } from "./score-links.js";

/** The links between two entities. Both hold the same tally. */
interface Tally {
  chance: number;
  count: number;
  /** Links between names that cannot be one thing's. */
  conflicts: number;
}

/** What is asked of a node's likeliest link, of any other that is to count, and of the links between two entities on average. */
const CHANCES = { likeliest: 0.4, sure: 0.8, average: 0.25 };
const SAME_NAME_BONUS = 4;

function chanceOf({ score, naming }: Link): number {
  return naming === "apart" ? 0 : sigmoid(score + (naming === "same" ? SAME_NAME_BONUS : 0));
}

/**
 * For each node, the first node of its entity. Each node joins its likeliest antecedent, surest first, unless the two
 * entities' names conflict or the links between them mostly fail, so that one pronoun cannot chain two people together.
 */
export function resolveEntities(nodeCount: number, links: readonly Link[]): number[] {
  const parents = Array.from({ length: nodeCount }, (_, node) => node);
  const rootOf = (node: number): number => {
    while (parents[node] !== node) node = parents[node] = parents[parents[node]!]!;
    return node;
  };
  const tallies = parents.map(() => new Map<number, Tally>());
  const addTally = (a: number, b: number, { chance, count, conflicts }: Tally): void => {
    const old = tallies[a]!.get(b) ?? { chance: 0, count: 0, conflicts: 0 };
    const tally = { chance: old.chance + chance, count: old.count + count, conflicts: old.conflicts + conflicts };
    tallies[a]!.set(b, tally);
    tallies[b]!.set(a, tally);
  };
  for (const link of links) {
    const isConflict = link.naming === "apart" || (link.naming === "different" && chanceOf(link) < CHANCES.average);
    addTally(link.from, link.to, { chance: chanceOf(link), count: 1, conflicts: Number(isConflict) });
  }
  const surest = [...groupBy(links, ({ from }) => from).values()].flatMap((own) => {
    const best = maxBy(own, chanceOf)!;
    return own.filter((link) => link === best || chanceOf(link) > CHANCES.sure);
  });
  for (const link of surest.sort((a, b) => chanceOf(b) - chanceOf(a))) {
    if (chanceOf(link) < CHANCES.likeliest) break;
    const [small, large] = [rootOf(link.from), rootOf(link.to)].sort((a, b) => tallies[a]!.size - tallies[b]!.size) as [
      number,
      number,
    ];
    const tally = tallies[small]!.get(large);
    if (!tally || tally.conflicts > 0 || tally.chance / tally.count < CHANCES.average) continue;
    parents[small] = large;
    for (const [other, own] of tallies[small]!) {
      tallies[other]!.delete(small);
      if (other !== large) addTally(large, other, own);
    }
  }
  const firsts = new Map<number, number>();
  return parents.map((_, node) => {
    const root = rootOf(node);
    if (!firsts.has(root)) firsts.set(root, node);
    return firsts.get(root)!;
  });
}
