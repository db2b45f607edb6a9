import { emitOnnx } from "../../models/graph/emit-onnx.js";
import { gradients } from "../../models/graph/gradients.js";
import type { ParameterValues, TrainedParameters } from "../../models/graph/parameters.js";
import { openSession } from "../../models/graph/session.js";
import type { Blocks, Matrix, Tensor } from "../../models/graph/tensor.js";

export interface GradientSession {
  step(feeds: Blocks): Promise<{ gradients: ParameterValues; watched: Record<string, Matrix> }>;
  release(): Promise<void>;
}

/** Drawing a number for each value would cost more than the step, so a mask is a random stretch of one long pattern. */
function maskMaker(rate: number, random: () => number): (length: number) => Float32Array {
  let pattern = new Float32Array(0);
  return (length) => {
    if (pattern.length < 2 * length)
      pattern = new Float32Array(3 * length).map(() => (random() < rate ? 0 : 1 / (1 - rate)));
    const start = Math.floor(random() * (pattern.length - length));
    return pattern.subarray(start, start + length);
  };
}

/** Runs a loss forwards and backwards, with the parameters' current values and fresh dropout. */
export async function openGradientSession(
  loss: Tensor,
  parameters: TrainedParameters,
  { random, threads, watched = {} }: { random: () => number; threads: number; watched?: Record<string, Tensor> },
): Promise<GradientSession> {
  const names = [...parameters.tensors.keys()];
  const slopes = gradients(loss, [...parameters.tensors.values()]).flatMap((slope, index) =>
    slope ? [[names[index]!, slope] as const] : [],
  );
  const outputs = Object.fromEntries(slopes.map(([name, slope]) => [`∂${name}`, slope]));
  const session = await openSession(emitOnnx({ ...outputs, ...watched }), threads);
  const masks = parameters.masks.map((mask) => ({ ...mask, make: maskMaker(mask.rate, random) }));
  return {
    async step(feeds) {
      const all = { ...feeds, ...parameters.values };
      for (const { name, rows, width, make } of masks) {
        const count = feeds[rows]!.dims[0]!;
        all[name] = { data: make(count * width), dims: [count, width] };
      }
      const results = await session.run(all);
      return { gradients: Object.fromEntries(slopes.map(([name]) => [name, results[`∂${name}`]!])), watched: results };
    },
    release: () => session.release(),
  };
}
