import { dot } from "../../core/numbers.js";

/** Features for a linear model: a few of a vocabulary's many, and perhaps an embedding. */
export interface Row {
  ids: number[];
  values: number[];
  embedding?: Float32Array;
}

export interface Linear {
  sparse: Float32Array;
  dense: Float32Array;
  bias: number;
}

export function scoreRow({ sparse, dense, bias }: Linear, { ids, values, embedding }: Row): number {
  let score = bias + (embedding ? dot(embedding, dense) : 0);
  for (let place = 0; place < ids.length; place++) score += sparse[ids[place]!]! * values[place]!;
  return score;
}
