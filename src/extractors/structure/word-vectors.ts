import { add, multiply } from "../../models/graph/ops.js";
import { constant, type Tensor } from "../../models/graph/tensor.js";
import type { Layout } from "./layout.js";

/** A few of an encoder's dimensions are large and almost constant. Left so, dropping one out would drown all the rest. */
export function standardized(vectors: Tensor, { shift, gain, width }: Layout): Tensor {
  return multiply(add(vectors, constant({ data: shift, dims: [width] })), constant({ data: gain, dims: [width] }));
}
