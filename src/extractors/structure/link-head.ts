import { add, concatColumns, gatherRows, gelu, matmul, multiply, splitColumns } from "../../models/graph/ops.js";
import { dense, type Parameters } from "../../models/graph/parameters.js";
import { ANY, type Blocks, indices, input, type Matrix, rowOf, type Tensor, zeros } from "../../models/graph/tensor.js";
import type { Layout, Node } from "./layout.js";

const WORD_WIDTH = 64;
const HIDDEN = 96;
const PRODUCT = 32;
const DROPOUT = { vectors: 0.4, views: 0.3, meanings: 0.3, features: 0.3, hidden: 0.1 };

/** A node as the source of a link and as its target, each with a part that is multiplied by the other's. */
export const NODE_WIDTH = 2 * (HIDDEN + PRODUCT);

const VIEWS = ["before", "first", "last", "after"] as const;

/** The inputs that say where nodes lie. `first` and `last` count rows of the word vectors. */
export function nodeFeeds(nodes: readonly Node[], rowCount: number): Blocks {
  const pooling = zeros(nodes.length, rowCount);
  for (const [index, { first, last }] of nodes.entries())
    rowOf(pooling, index).fill(1 / (last - first + 1), first, last + 1);
  return {
    pooling,
    before: indices(nodes.map(({ first }) => first - 1)),
    first: indices(nodes.map(({ first }) => first)),
    last: indices(nodes.map(({ last }) => last)),
    after: indices(nodes.map(({ last }) => last + 1)),
  };
}

/** A small vector for each node, which is all that the pair scorer needs from the encoder. */
export function nodeHead(parameters: Parameters, vectors: Tensor, rows: string): Tensor {
  const words = gelu(dense(parameters, "link.words", parameters.dropout(vectors, DROPOUT.vectors, rows), WORD_WIDTH));
  const views = VIEWS.map((view) => gatherRows(words, input(view, [ANY], "int32")));
  const joined = concatColumns([...views, matmul(input("pooling", [ANY, ANY]), words)]);
  return dense(parameters, "link.nodes", parameters.dropout(joined, DROPOUT.views, "first"), NODE_WIDTH, { gain: 0.3 });
}

/** For each pair of nodes, the log-odds of each label. Its inputs are `from`, `to` and `features`. */
export function pairHead(
  parameters: Parameters,
  nodes: Tensor,
  pairs: Record<"from" | "to" | "features", Tensor>,
  { labels }: Layout,
): Tensor {
  const [sources, targets] = splitColumns(nodes, [NODE_WIDTH / 2, NODE_WIDTH / 2]);
  const [source, sourceFactor] = splitColumns(gatherRows(sources!, pairs.from), [HIDDEN, PRODUCT]);
  const [target, targetFactor] = splitColumns(gatherRows(targets!, pairs.to), [HIDDEN, PRODUCT]);
  const meanings = add(
    source!,
    target!,
    dense(parameters, "link.product", multiply(sourceFactor!, targetFactor!), HIDDEN),
  );
  const features = dense(
    parameters,
    "link.features",
    parameters.dropout(pairs.features, DROPOUT.features, "from"),
    HIDDEN,
    { gain: 1 },
  );
  // With few examples the vectors are soon memorised, so the scorer often has to do without them.
  const first = gelu(add(parameters.dropout(meanings, DROPOUT.meanings, "from", "row"), features));
  const second = gelu(
    dense(parameters, "link.hidden", parameters.dropout(first, DROPOUT.hidden, "from"), HIDDEN, { gain: 1 }),
  );
  return dense(parameters, "link.labels", add(first, second), labels.length, { gain: 0.3, bias: -2 });
}

export function pairInputs(featureCount: number): Record<"from" | "to" | "features", Tensor> {
  return {
    from: input("from", [ANY], "int32"),
    to: input("to", [ANY], "int32"),
    features: input("features", [ANY, featureCount]),
  };
}

export function pairFeeds(
  pairs: readonly { from: number; to: number; features: readonly number[] }[],
  featureCount: number,
): Blocks & { features: Matrix } {
  const features = zeros(pairs.length, featureCount);
  for (const [index, pair] of pairs.entries())
    for (const feature of pair.features) features.data[index * featureCount + feature] = 1;
  return { features, from: indices(pairs.map(({ from }) => from)), to: indices(pairs.map(({ to }) => to)) };
}
