import { compareNames, marksDiffer } from "./compare-names.js";
import { describeNodes, type Description, descriptionSize, peerTypes } from "./describe-nodes.js";
import { encloses, type Layout, type Node } from "./layout.js";
import { bucketOf } from "./span-head.js";
import type { Word } from "./worded-text.js";

const GAP_BOUNDS = [0, 1, 2, 3, 5, 8, 13, 20, 35];
const SENTENCE_BOUNDS = [0, 1, 2, 4];
const COUNT_BOUNDS = [0, 1, 2];
const TOTAL_BOUNDS = [0, 1, 2, 3, 5, 8];
/** Past these, what lies between two nodes says little, and looking would make the cost quadratic. */
const MOST_CUE_WORDS = 16;
const MOST_NODES_BETWEEN = 40;

/** How many features of each group there are. */
function groupSizes(layout: Layout) {
  const [type, cue] = [layout.types.length, layout.cues.length];
  return {
    gap: 2 * (GAP_BOUNDS.length + 1),
    sentences: 2 * (SENTENCE_BOUNDS.length + 1),
    place: 4,
    peersBetween: 2 * (TOTAL_BOUNDS.length + 1),
    typeTwice: type,
    likeSource: 2 * (COUNT_BOUNDS.length + 1),
    likeTarget: 2 * (COUNT_BOUNDS.length + 1),
    between: 2 * (TOTAL_BOUNDS.length + 1),
    typeBetween: type,
    cueBetween: cue,
    match: 19,
    source: descriptionSize(layout),
    target: descriptionSize(layout),
  };
}

type Group = keyof ReturnType<typeof groupSizes>;

export function featureCount(layout: Layout): number {
  return Object.values(groupSizes(layout)).reduce((sum, size) => sum + size);
}

/** What the pair scorer sees of two nodes besides their vectors, as the indices of the features that hold. */
export class PairFeatures {
  readonly described: Description[];
  private readonly offsets = {} as Record<Group, number>;
  private readonly peers: Set<number>[];
  private readonly cues: (number | undefined)[];

  /** Nodes are in text order. */
  constructor(
    layout: Layout,
    private readonly words: readonly Word[],
    private readonly nodes: readonly Node[],
  ) {
    let next = 0;
    for (const [group, size] of Object.entries(groupSizes(layout)))
      [this.offsets[group as Group], next] = [next, next + size];
    const cueIndex = new Map(layout.cues.map((cue, index) => [cue, index]));
    this.cues = words.map(({ text }) => cueIndex.get(text.toLowerCase()));
    this.described = describeNodes(layout, words, this.cues, nodes);
    this.peers = peerTypes(layout);
  }

  of(from: number, to: number): number[] {
    const { offsets, nodes, words } = this;
    const [source, target] = [nodes[from]!, nodes[to]!];
    const features = this.described[from]!.features.map((feature) => offsets.source + feature);
    if (from === to) return features;
    const put = (group: Group, index: number): number => features.push(offsets[group] + index);
    const putDirected = (group: Group, value: number, bounds: number[]): number =>
      put(group, 2 * bucketOf(value, bounds) + Number(from < to));
    for (const feature of this.described[to]!.features) put("target", feature);

    const [earlier, later] = from < to ? [source, target] : [target, source];
    putDirected("gap", later.first - earlier.last - 1, GAP_BOUNDS);
    putDirected("sentences", words[later.first]!.sentence - words[earlier.first]!.sentence, SENTENCE_BOUNDS);
    if (words[later.first]!.block !== words[earlier.first]!.block) put("place", 0);
    if (encloses(source, target)) put("place", 1);
    if (encloses(target, source)) put("place", 2);
    if (this.described[from]!.text === this.described[to]!.text) put("place", 3);

    const low = Math.min(from, to) + 1;
    const between = nodes
      .slice(low, Math.min(Math.max(from, to), low + MOST_NODES_BETWEEN))
      .filter(({ first }) => first > earlier.last);
    const countOf = ({ type }: Node): number => between.filter((node) => node.type === type).length;
    putDirected("likeSource", countOf(source), COUNT_BOUNDS);
    putDirected("likeTarget", countOf(target), COUNT_BOUNDS);
    putDirected("between", between.length, TOTAL_BOUNDS);
    putDirected("peersBetween", between.filter(({ type }) => this.peers[source.type]!.has(type)).length, TOTAL_BOUNDS);
    const seen = new Set<number>();
    for (const { type } of between) {
      put(seen.has(type) ? "typeTwice" : "typeBetween", type);
      seen.add(type);
    }
    if (later.first - earlier.last <= MOST_CUE_WORDS) {
      for (const cue of this.cues.slice(earlier.last + 1, later.first)) if (cue !== undefined) put("cueBetween", cue);
    }
    if (source.type === target.type)
      for (const [index, holds] of this.matches(from, to).entries()) if (holds) put("match", index);
    return features;
  }

  private matches(from: number, to: number): boolean[] {
    const [a, b] = [this.described[from]!, this.described[to]!];
    const shared = a.stems.filter((stem) => b.stems.includes(stem)).length;
    const areNames = a.pronoun < 0 && b.pronoun < 0;
    const naming = compareNames(a, b);
    return [
      true,
      areNames && a.text === b.text,
      shared > 0 && shared === a.stems.length && shared === b.stems.length,
      shared > 0 && shared === a.stems.length,
      shared > 0 && shared === b.stems.length,
      shared > 0 && a.stems.at(-1) === b.stems.at(-1),
      shared > 0 && a.stems[0] === b.stems[0],
      shared > 0 && shared < a.stems.length && shared < b.stems.length,
      areNames && shared === 0,
      marksDiffer(a, b),
      naming === "same",
      naming === "different" || naming === "apart",
      a.head !== undefined && a.head === b.head,
      a.head !== undefined && a.head !== b.head && b.stems.includes(a.head),
      b.head !== undefined && a.head !== b.head && a.stems.includes(b.head),
      a.head !== undefined && a.head !== b.head && a.head.slice(0, 4) === b.head?.slice(0, 4),
      a.head === b.head && a.stems.length > b.stems.length,
      a.pronoun >= 0 && a.pronoun === b.pronoun,
      a.pronoun >= 0 && b.pronoun >= 0 && a.pronoun !== b.pronoun,
    ];
  }
}
