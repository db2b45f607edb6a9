import { dot } from "../core/numbers.js";
import { emitOnnx } from "../models/graph/emit-onnx.js";
import { gradients } from "../models/graph/gradients.js";
import { multiply, sum } from "../models/graph/ops.js";
import { openSession } from "../models/graph/session.js";
import { type Blocks, constant, type Matrix, type Tensor, zeros } from "../models/graph/tensor.js";

export function randomMatrix(dims: readonly number[], random: () => number): Matrix {
  return { data: zeros(...dims).data.map(() => 2 * random() - 1), dims };
}

export async function runGraph(result: Tensor, feeds: Blocks = {}): Promise<Matrix> {
  const session = await openSession(emitOnnx({ result }), 1);
  return (await session.run(feeds).finally(() => session.release()))["result"]!;
}

const STEP = 5e-3;

/**
 * The worst disagreement between `gradients` and central differences, over every element of the named inputs. The loss
 * weighs each element of `result` at random. An error is relative to the slope where that is over 1.
 */
export async function gradientError(
  result: Tensor,
  inputs: ReadonlyMap<string, Tensor>,
  feeds: Blocks,
  random: () => number,
): Promise<number> {
  const session = await openSession(emitOnnx({ result }), 1);
  const run = async (): Promise<Matrix> => (await session.run(feeds))["result"]!;
  const weights = randomMatrix((await run()).dims, random);
  const loss = sum(multiply(result, { ...constant(weights), shape: result.shape }));
  const slopes = gradients(loss, [...inputs.values()]);
  const backward = await openSession(emitOnnx(Object.fromEntries(slopes.map((slope, index) => [index, slope!]))), 1);
  const found = await backward.run(feeds);
  let worst = 0;
  for (const [index, name] of [...inputs.keys()].entries()) {
    const { data, dims } = feeds[name] as Matrix;
    if (found[index]!.dims.join() !== dims.join()) worst = Infinity;
    for (const [place, value] of data.entries()) {
      const lossAt = async (moved: number): Promise<number> => {
        data[place] = moved;
        return dot((await run()).data, weights.data);
      };
      const expected = ((await lossAt(value + STEP)) - (await lossAt(value - STEP))) / (2 * STEP);
      data[place] = value;
      worst = Math.max(worst, Math.abs(found[index]!.data[place]! - expected) / Math.max(1, Math.abs(expected)));
    }
  }
  await Promise.all([session.release(), backward.release()]);
  return worst;
}
