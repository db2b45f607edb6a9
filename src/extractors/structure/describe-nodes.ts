import { groupBy } from "../../core/lists.js";
import { onceFor } from "../../core/once-for.js";
import { PRONOUNS } from "../../core/words.js";
import { isContentWord, stemOf } from "../search/terms.js";
import { encloses, type Layout, type Node } from "./layout.js";
import type { Word } from "./worded-text.js";

/** What is plain about a node from its words and its neighbours. */
export interface Description {
  text: string;
  /** The stems of its words, less function words. */
  stems: string[];
  /** The stem of the word that the phrase is about: "request" in "the new request for leave". */
  head?: string;
  /** Its numbers and capitalised words, which tell one name from another. */
  marks: string[];
  /** Whether it has no words but those. */
  isName: boolean;
  /** Which of `PRONOUNS` it is, or -1. */
  pronoun: number;
  speaker?: string;
  /** The indices, below `descriptionSize`, of the features that hold. */
  features: number[];
}

/** Words after which the rest of an English noun phrase only qualifies its head. */
const QUALIFIER = /^(of|for|at|in|on|to|from|with|by|which|that|who|[,(])$/i;
/** How many nodes away a peer is looked for. */
const PEER_REACH = 12;

/** For each type, the types that can play the same part as it in some relation or role, itself included. */
export const peerTypes = onceFor(({ types, labels }: Pick<Layout, "types" | "labels">): Set<number>[] => {
  const parts = labels
    .filter(({ kind }) => kind === "relation")
    .flatMap(({ ends }) => [0, 1].map((side) => ends.map((pair) => pair[side]!)));
  const triggers = labels.filter(({ kind }) => kind === "role").flatMap(({ ends }) => ends.map(([trigger]) => trigger));
  return types.map((_, type) => new Set([type, ...[...parts, triggers].filter((part) => part.includes(type)).flat()]));
});

const TYPE_PARTS = 9;
const CUE_PARTS = 4;
const FLAGS = 9;

export function descriptionSize({ types, cues }: Layout): number {
  return TYPE_PARTS * types.length + CUE_PARTS * cues.length + FLAGS + PRONOUNS.length;
}

/** `cues` has the index of each word that is one of the layout's cues. Nodes are in text order. */
export function describeNodes(
  layout: Pick<Layout, "types" | "labels" | "cues">,
  words: readonly Word[],
  cues: readonly (number | undefined)[],
  nodes: readonly Node[],
): Description[] {
  const sentences = groupBy(nodes, ({ first }) => words[first]!.sentence);
  const openings = new Map([...words.entries()].reverse().map(([index, { sentence }]) => [sentence, index]));
  const peers = peerTypes(layout);
  const namedBefore = new Set<string>();
  return nodes.map((node, index) => {
    const own = words.slice(node.first, node.last + 1).map(({ text }) => text);
    const text = own.join(" ").toLowerCase();
    const pronoun = PRONOUNS.findIndex((forms) => forms.test(text));
    const content = pronoun < 0 ? own.filter(isContentWord) : [];
    const cut = own.findIndex((word, place) => QUALIFIER.test(word) && own.slice(0, place).some(isContentWord));
    const head = pronoun < 0 ? own.slice(0, cut < 0 ? undefined : cut).findLast(isContentWord) : undefined;

    const { sentence, speaker } = words[node.first]!;
    const neighbours = sentences.get(sentence)!;
    const isPeer = ({ type }: Node): boolean => peers[node.type]!.has(type);
    const before = nodes
      .slice(Math.max(0, index - PEER_REACH), index)
      .filter(isPeer)
      .reverse();
    const after = nodes.slice(index + 1, index + 1 + PEER_REACH).filter(isPeer);
    const [alike, ownPeers] = [neighbours.filter(({ type }) => type === node.type), neighbours.filter(isPeer)];
    const parent = neighbours.findLast((other) => other !== node && encloses(other, node));
    const key = `${node.type} ${head && stemOf(head)}`;

    const types = [
      node,
      nodes[index - 1],
      nodes[index + 1],
      parent,
      before[0],
      before[1],
      after[0],
      after[1],
      ownPeers[0],
    ].map((other) => other?.type);
    const ownCues = [node.first - 1, node.first, node.last + 1, openings.get(sentence)!].map((word) => cues[word]);
    const ends = [alike, neighbours, ownPeers].flatMap((group) => [group[0] === node, group.at(-1) === node]);
    const flags = [...ends, /^\p{Lu}/u.test(head ?? ""), /[^s]s$/.test(head ?? ""), namedBefore.has(key)];
    namedBefore.add(key);
    const parts = [
      ...types.map((type) => [layout.types.length, type] as const),
      ...ownCues.map((cue) => [layout.cues.length, cue] as const),
      ...flags.map((holds) => [1, holds ? 0 : undefined] as const),
      [PRONOUNS.length, pronoun < 0 ? undefined : pronoun] as const,
    ];
    let next = 0;
    const features = parts.flatMap(([size, place]) => {
      next += size;
      return place === undefined ? [] : next - size + place;
    });
    const marks = content.filter((word) => /^[\p{Lu}\p{N}]/u.test(word));
    return {
      text,
      stems: content.map(stemOf),
      head: head && stemOf(head),
      marks: marks.map(stemOf),
      isName: marks.length > 0 && marks.length === content.length,
      pronoun,
      speaker,
      features,
    };
  });
}
