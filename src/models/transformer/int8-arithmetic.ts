import { add, multiply, reshape, splitColumns } from "../graph/ops.js";
import { ANY, apply, constant, type Matrix, rowOf, stackRows } from "../graph/tensor.js";
import type { Architecture } from "./architecture.js";
import type { Arithmetic } from "./transformer-graph.js";
import type { Weights } from "./weights.js";

const FLOAT32 = 1;

/**
 * Weights use seven bits. Processors without VNNI add pairs of products in 16 bits, which eight-bit weights overflow;
 * with seven, every processor computes the same integers.
 */
const WEIGHT_RANGE = 63;
const TABLE_RANGE = 127;

/** Rounds each row to integers within `range`, with a scale of its own. */
function quantizeRows(matrix: Matrix, range: number, transposed: boolean): { data: Int8Array; scales: Float32Array } {
  const [rows, columns] = matrix.dims as [number, number];
  const [rowStride, columnStride] = transposed ? [1, rows] : [columns, 1];
  const data = new Int8Array(rows * columns);
  const scales = new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    const values = rowOf(matrix, row);
    let largest = 0;
    for (let column = 0; column < columns; column++) largest = Math.max(largest, Math.abs(values[column]!));
    const step = (scales[row] = largest / range || 1);
    for (let column = 0; column < columns; column++) {
      data[row * rowStride + column * columnStride] = Math.round(values[column]! / step);
    }
  }
  return { data, scales };
}

/**
 * A few channels are far larger than the rest, and would take up the whole range of an int8 activation. Dividing them
 * by these factors, and multiplying their weights, splits the difference (SmoothQuant, Xiao et al. 2023).
 */
function smoothingFactors(peaks: Float32Array): Float32Array {
  const typical = peaks.toSorted()[peaks.length >> 1]!;
  return peaks.map((peak) => Math.sqrt(Math.max(peak / typical || 1, 1)));
}

/**
 * Activations get one scale for the whole input, so a graph built with this must read one sequence at a time.
 * `peaks` has the largest magnitude of each input channel, under the name of the first layer that reads it.
 */
export function int8Arithmetic(
  { heads, width }: Architecture,
  weights: Weights,
  peaks: Readonly<Record<string, Matrix>> = {},
): Arithmetic {
  return {
    embed(table, ids) {
      const { data, scales } = quantizeRows(table, TABLE_RANGE, false);
      const rows = apply("Gather", [constant({ data, dims: table.dims }), ids], [ANY, width]);
      const steps = apply("Gather", [constant({ data: scales, dims: [scales.length, 1] }), ids], [ANY, 1]);
      return multiply(apply("Cast", [rows], rows.shape, { to: FLOAT32 }), steps);
    },
    linear(x, names) {
      const parts = names.map((name) => weights.read(`${name}.weight`));
      const inputs = x.shape[1]!;
      const joined = stackRows(
        parts.map((part) => part.data),
        inputs,
      );
      const peak = peaks[names[0]!];
      const factors = peak && smoothingFactors(peak.data);
      if (factors)
        for (let index = 0; index < joined.data.length; index++) joined.data[index]! *= factors[index % inputs]!;
      const { data, scales } = quantizeRows(joined, WEIGHT_RANGE, true);
      const outputs = scales.length;
      const bias = stackRows(
        names.map((name) => weights.read(`${name}.bias`).data),
        outputs,
      );
      const operands = [
        factors ? multiply(x, constant({ data: factors.map((factor) => 1 / factor), dims: [inputs] })) : x,
        constant({ data, dims: [inputs, outputs] }),
        constant({ data: scales, dims: [outputs] }),
        undefined,
        constant({ data: bias.data, dims: [outputs] }),
      ];
      const product = apply("com.microsoft:DynamicQuantizeMatMul", operands, [ANY, outputs]);
      return parts.length === 1
        ? [product]
        : splitColumns(
            product,
            parts.map((part) => part.dims[0]!),
          );
    },
    // The same sums as LayerNormalization, whose kernel is not vectorised and takes twice as long.
    normalize(x, epsilon, gain, bias) {
      const [one, zero] = [1, 0].map((value) => constant({ data: Float32Array.of(value), dims: [1] }));
      const rows = reshape(x, [ANY, 1, width]);
      const standard = apply("InstanceNormalization", [rows, one, zero], rows.shape, { epsilon: { float: epsilon } });
      return add(multiply(reshape(standard, x.shape), gain), bias);
    },
    // The tanh form is a third quicker, and its error is far below that of int8.
    gelu: (x) => apply("com.microsoft:FastGelu", [x], x.shape),
    attend(query, key, value) {
      const batched = [query, key, value].map((part) => reshape(part, [1, ANY, width]));
      return reshape(apply("com.microsoft:MultiHeadAttention", batched, [1, ANY, width], { num_heads: heads }), [
        ANY,
        width,
      ]);
    },
  };
}
