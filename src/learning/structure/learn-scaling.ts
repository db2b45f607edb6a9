import type { Layout } from "../../extractors/structure/layout.js";
import { type Matrix, rowOf } from "../../models/graph/tensor.js";

/** The spread that each dimension is given. */
const SPREAD = 0.6;

export function learnScaling(vectors: readonly Matrix[]): Pick<Layout, "width" | "shift" | "gain"> {
  const width = vectors[0]!.dims[1]!;
  const [sums, squares] = [new Float64Array(width), new Float64Array(width)];
  let count = 0;
  for (const window of vectors) {
    for (let row = 1; row < window.dims[0]! - 1; row++, count++) {
      const values = rowOf(window, row);
      for (let column = 0; column < width; column++) {
        sums[column]! += values[column]!;
        squares[column]! += values[column]! ** 2;
      }
    }
  }
  const variances = Array.from(squares, (square, column) => square / count - (sums[column]! / count) ** 2);
  // Each spread is drawn towards the typical one, which a single short example cannot show on its own.
  const typical = variances.toSorted((a, b) => a - b)[width >> 1]! + 1e-3;
  return {
    width,
    shift: Float32Array.from(sums, (sum) => -sum / count),
    gain: Float32Array.from(variances, (variance) => SPREAD / Math.sqrt((variance + typical) / 2)),
  };
}
