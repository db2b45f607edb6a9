import { add, gatherRows, gelu, matmul, normalize, reshape, scale, softmax, transpose } from "../graph/ops.js";
import type { Parameters, ParameterValues } from "../graph/parameters.js";
import { ANY, type Blocks, constant, input, rowOf, type Tensor, zeros } from "../graph/tensor.js";
import type { Architecture } from "./architecture.js";
import { sequenceFeeds } from "./sequence-feeds.js";
import type { Sequence } from "./tokenizer.js";
import { type Arithmetic, floatLinear } from "./transformer-graph.js";
import type { Weights } from "./weights.js";

const RANK = 8;
const PREFIX = "lora.";
/** The lowest layers learn least, and leaving them fixed saves their share of the backward pass. */
const FIXED_SHARE = 1 / 3;
const MASKED = -1e4;

export function isAdapterPart(name: string): boolean {
  return name.startsWith(PREFIX);
}

/**
 * fp32 arithmetic in which every step has a gradient, and each tuned layer gains a low-rank term (Hu et al. 2021).
 * Sequences are laid end to end rather than padded, and a mask keeps each from attending to the others.
 */
export function loraArithmetic(
  { heads, width, layers }: Architecture,
  weights: Weights,
  parameters: Parameters,
): Arithmetic {
  const headWidth = width / heads;
  const byHead = (x: Tensor): Tensor => transpose(reshape(x, [ANY, heads, headWidth]), [1, 0, 2]);
  return {
    normalize,
    gelu,
    embed: (table, ids) => gatherRows(constant(table), ids),
    linear: (x, names) =>
      names.map((name) => {
        const fixed = floatLinear(weights, x, name);
        if (Number(/\d+/.exec(name)) < Math.floor(layers * FIXED_SHARE) || name.endsWith(".key")) return fixed;
        const inputs = x.shape[1]!;
        const down = parameters.get(`${PREFIX}${name}.down`, [RANK, inputs], { deviation: 1 / Math.sqrt(inputs) });
        const up = parameters.get(`${PREFIX}${name}.up`, [fixed.shape[1]!, RANK]);
        return add(fixed, matmul(matmul(x, down, false, true), up, false, true));
      }),
    attend(query, key, value) {
      const scores = matmul(byHead(scale(query, 1 / Math.sqrt(headWidth))), byHead(key), false, true);
      const mixed = matmul(softmax(add(scores, input("mask", [ANY, ANY]))), byHead(value));
      return reshape(transpose(mixed, [1, 0, 2]), [ANY, width]);
    },
  };
}

export function loraFeeds(architecture: Architecture, sequences: readonly Sequence[]): Blocks {
  const feeds = sequenceFeeds(architecture, sequences);
  const length = feeds["ids"]!.dims[0]!;
  const mask = zeros(length, length);
  mask.data.fill(MASKED);
  let start = 0;
  for (const { ids } of sequences) {
    for (let row = start; row < start + ids.length; row++) rowOf(mask, row).fill(0, start, start + ids.length);
    start += ids.length;
  }
  return { ...feeds, mask };
}

/** The weights with the adapter's low-rank terms added in, so that a tuned model runs as fast as the original. */
export function withAdapter(weights: Weights, adapter: ParameterValues = {}): Weights {
  return {
    has: (name) => weights.has(name),
    read(name) {
      const weight = weights.read(name);
      const [down, up] = ["down", "up"].map((part) => adapter[PREFIX + name.replace(/\.weight$/, `.${part}`)]);
      for (let row = 0; down && up && row < up.dims[0]!; row++) {
        const target = rowOf(weight, row);
        for (const [rank, factor] of rowOf(up, row).entries()) {
          const source = rowOf(down, rank);
          for (let column = 0; column < target.length; column++) target[column]! += factor * source[column]!;
        }
      }
      return weight;
    },
  };
}
