/** One output of the pair scorer. An attribute, or a unary relation, is a link from a node to itself. */
export interface LinkLabel {
  kind: "same" | "relation" | "negation" | "role" | "attribute";
  name: string;
  /** Of an attribute. */
  value?: string;
  /** The pairs of node types, by index, that it can join. */
  ends: [from: number, to: number][];
  isUnary: boolean;
  /** How many sentences apart its ends can be. */
  reach: number;
  /** Whether it is common between sentences. If not, it stays inside a paragraph. */
  travels: boolean;
}

/** What the examples showed about a schema's mentions and links, which fixes the shape of the heads. */
export interface Layout {
  /** Entity types, then event types behind `EVENT_PREFIX`. A node is a mention or a trigger. */
  types: string[];
  /** The most words in a node. */
  widest: number;
  /** The pairs of types, outer first, whose nodes may lie one inside the other, and those that may share one span. */
  nests: [outer: number, inner: number][];
  coincides: [number, number][];
  labels: LinkLabel[];
  /** The types of which some entity goes by two unrelated names. In the others, such names are different things. */
  aliased: number[];
  /** The commonest words, which the pair scorer looks for between two nodes. */
  cues: string[];
  /** The width of the encoder's vectors. */
  width: number;
  /** What to add to each of their dimensions, and then multiply it by, to give it mean 0 and about unit spread. */
  shift: Float32Array;
  gain: Float32Array;
}

/** A mention or a trigger, from its first word to its last. */
export interface Node {
  type: number;
  first: number;
  last: number;
}

export interface ScoredNode extends Node {
  /** Uncalibrated log-odds. */
  score: number;
}

export function inTextOrder(a: Node, b: Node): number {
  return a.first - b.first || b.last - a.last || a.type - b.type;
}

export function encloses(outer: Node, inner: Node): boolean {
  return outer.first <= inner.first && inner.last <= outer.last;
}

export function touches(a: Node, b: Node): boolean {
  return a.first <= b.last && b.first <= a.last;
}

export function keyOf({ type, first, last }: Node): string {
  return `${type} ${first} ${last}`;
}

export function shifted<T extends Node>(node: T, words: number): T {
  return { ...node, first: node.first + words, last: node.last + words };
}
