import { type Matrix, rowOf, stackRows } from "../../models/graph/tensor.js";
import { CERTAIN, type WindowNodes } from "./heads.js";
import type { Window } from "./worded-text.js";

/** A window is judged together with this many words on each side: enough to tell a genre, and little enough for a bundle of several. */
const REACH = 400;
/** How far nodes' scores fall for each unit by which the text is foreign. */
const PENALTY = 10;

/** The mean of a window's word vectors. */
export function gistOf(vectors: Matrix): Float32Array {
  const [rows, width] = vectors.dims as [number, number];
  const gist = new Float32Array(width);
  for (let row = 1; row < rows - 1; row++) {
    const values = rowOf(vectors, row);
    for (let column = 0; column < width; column++) gist[column]! += values[column]! / (rows - 2);
  }
  return gist;
}

/**
 * A head that knows wills takes the "I" of a judgment for a testator. Where the text reads like the examples that are
 * `unrelated`, its nodes lose score, and go if they fall below their floors. A `familiarity` below zero is foreign.
 */
export function discountUnfamiliar(
  found: readonly (WindowNodes & { familiarity: number })[],
  windows: readonly Window[],
  floors: readonly number[],
): WindowNodes[] {
  let [low, high, sum, length] = [0, 0, 0, 0];
  const count = (index: number, sign: number): void => {
    sum += sign * found[index]!.familiarity * windows[index]!.length;
    length += sign * windows[index]!.length;
  };
  return found.map(({ nodes, vectors }, index) => {
    const { offset, length: own } = windows[index]!;
    while (high < windows.length && windows[high]!.offset < offset + own + REACH) count(high++, 1);
    while (windows[low]!.offset + windows[low]!.length < offset - REACH) count(low++, -1);
    // A few words say little of their kind.
    const penalty = PENALTY * Math.max(0, -sum / (length + REACH / 4));
    if (penalty === 0) return { nodes, vectors };
    const kept = [...nodes.entries()].filter(
      ([, node]) => node.score === CERTAIN || node.score - penalty >= floors[node.type]!,
    );
    return {
      nodes: kept.map(([, node]) => (node.score === CERTAIN ? node : { ...node, score: node.score - penalty })),
      vectors: stackRows(
        kept.map(([row]) => rowOf(vectors, row)),
        vectors.dims[1]! || 1,
      ),
    };
  });
}
