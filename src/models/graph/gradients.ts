import { add } from "./ops.js";
import { constant, inDependencyOrder, type Tensor } from "./tensor.js";

/** Reverse-mode gradients of a one-element `loss`, as more graph. A parameter that it does not depend on has none. */
export function gradients(loss: Tensor, parameters: readonly Tensor[]): (Tensor | undefined)[] {
  const order = inDependencyOrder([loss]);
  const varies = new Set(parameters);
  for (const tensor of order) {
    if (tensor.kind === "result" && tensor.operation.inputs.some((source) => source && varies.has(source)))
      varies.add(tensor);
  }
  const found = new Map([[loss, constant({ data: Float32Array.of(1), dims: loss.shape })]]);
  for (const tensor of order.reverse()) {
    const gradient = found.get(tensor);
    if (!gradient || tensor.kind !== "result") continue;
    const { operator, inputs, backward } = tensor.operation;
    const parts = backward?.(gradient) ?? [];
    for (const [index, source] of inputs.entries()) {
      if (!source || !varies.has(source)) continue;
      const part = parts[index];
      if (!part) throw new Error(`${operator} has no gradient for its input ${index}.`);
      const earlier = found.get(source);
      found.set(source, earlier ? add(earlier, part) : part);
    }
  }
  return parameters.map((parameter) => found.get(parameter));
}
