import { ANY, apply, constant, integers, scalar, type Shape, type Tensor } from "./tensor.js";

// Each operation is defined beside its gradient. Whatever no output needs is left out of the emitted graph.

function broadcastShape(a: Shape, b: Shape): Shape {
  const rank = Math.max(a.length, b.length);
  return Array.from({ length: rank }, (_, axis) => {
    const size = a[axis - rank + a.length] ?? 1;
    return size === 1 ? (b[axis - rank + b.length] ?? 1) : size;
  });
}

function shapeOf(x: Tensor): Tensor {
  return apply("Shape", [x], [x.shape.length]);
}

/** Sums a gradient over the axes along which `target` was broadcast. */
function unbroadcast(gradient: Tensor, target: Tensor): Tensor {
  const added = gradient.shape.length - target.shape.length;
  const axes = gradient.shape.flatMap((size, axis) =>
    (target.shape[axis - added] ?? 1) === 1 && size !== 1 ? [axis] : [],
  );
  const summed = axes.length > 0 ? sum(gradient, axes) : gradient;
  return added > 0 ? reshape(summed, target.shape) : summed;
}

function binary(
  operator: string,
  a: Tensor,
  b: Tensor,
  gradients: (g: Tensor, result: Tensor) => [Tensor, Tensor],
): Tensor {
  const result: Tensor = apply(operator, [a, b], broadcastShape(a.shape, b.shape), {}, (gradient) => {
    const [ofA, ofB] = gradients(gradient, result);
    return [unbroadcast(ofA, a), unbroadcast(ofB, b)];
  });
  return result;
}

function unary(operator: string, x: Tensor, slope: (result: Tensor) => Tensor): Tensor {
  const result: Tensor = apply(operator, [x], x.shape, {}, (gradient) => [multiply(gradient, slope(result))]);
  return result;
}

export function add(first: Tensor, ...rest: Tensor[]): Tensor {
  return rest.reduce((a, b) => binary("Add", a, b, (g) => [g, g]), first);
}

export function subtract(a: Tensor, b: Tensor): Tensor {
  return binary("Sub", a, b, (g) => [g, scale(g, -1)]);
}

export function multiply(a: Tensor, b: Tensor): Tensor {
  return binary("Mul", a, b, (g) => [multiply(g, b), multiply(g, a)]);
}

export function scale(x: Tensor, factor: number): Tensor {
  return multiply(x, scalar(factor));
}

export function exp(x: Tensor): Tensor {
  return unary("Exp", x, (result) => result);
}

export function tanh(x: Tensor): Tensor {
  return unary("Tanh", x, (result) => subtract(scalar(1), multiply(result, result)));
}

export function relu(x: Tensor): Tensor {
  return unary("Relu", x, (result) => apply("Sign", [result], x.shape));
}

/** log(1 + eˣ) */
export function softplus(x: Tensor): Tensor {
  return unary("Softplus", x, () => apply("Sigmoid", [x], x.shape));
}

export function gelu(x: Tensor): Tensor {
  return unary("com.microsoft:Gelu", x, () => {
    const cumulative = add(scale(apply("Erf", [scale(x, Math.SQRT1_2)], x.shape), 0.5), scalar(0.5));
    const density = scale(exp(scale(multiply(x, x), -0.5)), 1 / Math.sqrt(2 * Math.PI));
    return add(cumulative, multiply(x, density));
  });
}

/** Sums over `axes`, which stay, with size 1. */
export function sum(x: Tensor, axes: readonly number[] = x.shape.map((_, axis) => axis)): Tensor {
  const shape = x.shape.map((size, axis) => (axes.includes(axis) ? 1 : size));
  return apply("ReduceSum", [x, integers(axes)], shape, {}, (g) => [apply("Expand", [g, shapeOf(x)], x.shape)]);
}

function sumLastAxis(x: Tensor): Tensor {
  return sum(x, [x.shape.length - 1]);
}

/** At most one size may be `ANY`. */
export function reshape(x: Tensor, shape: Shape): Tensor {
  return apply("Reshape", [x, integers(shape)], shape, {}, (g) => [apply("Reshape", [g, shapeOf(x)], x.shape)]);
}

export function transpose(x: Tensor, order: readonly number[]): Tensor {
  const inverse = order.map((_, axis) => order.indexOf(axis));
  const shape = order.map((axis) => x.shape[axis]!);
  return apply("Transpose", [x], shape, { perm: order }, (g) => [transpose(g, inverse)]);
}

/**
 * The matrix product over the last two axes, of either side or its transpose. Both sides have the same rank.
 * ONNX Runtime leaves a product over an empty axis unwritten, so never take gradients of a batch with no rows.
 */
export function matmul(a: Tensor, b: Tensor, transposeA = false, transposeB = false): Tensor {
  const shape = [...a.shape.slice(0, -2), a.shape.at(transposeA ? -1 : -2)!, b.shape.at(transposeB ? -2 : -1)!];
  const attributes = { transA: Number(transposeA), transB: Number(transposeB) };
  return apply("com.microsoft:FusedMatMul", [a, b], shape, attributes, (g) => [
    transposeA ? matmul(b, g, transposeB, true) : matmul(g, b, false, !transposeB),
    transposeB ? matmul(g, a, true, transposeA) : matmul(a, g, !transposeA, false),
  ]);
}

export function softmax(x: Tensor): Tensor {
  const result: Tensor = apply("Softmax", [x], x.shape, {}, (g) => [
    multiply(result, subtract(g, sumLastAxis(multiply(g, result)))),
  ]);
  return result;
}

export function logSoftmax(x: Tensor): Tensor {
  const result: Tensor = apply("LogSoftmax", [x], x.shape, {}, (g) => [
    subtract(g, multiply(exp(result), sumLastAxis(g))),
  ]);
  return result;
}

/** Layer normalisation of each row. `gain` and `bias` are taken as fixed. */
export function normalize(x: Tensor, epsilon: number, gain?: Tensor, bias?: Tensor): Tensor {
  const width = x.shape.at(-1)!;
  const mean = (values: Tensor): Tensor => scale(sumLastAxis(values), 1 / width);
  const factor = gain ?? constant({ data: new Float32Array(width).fill(1), dims: [width] });
  return apply("LayerNormalization", [x, factor, bias], x.shape, { epsilon: { float: epsilon } }, (g) => {
    const centred = subtract(x, mean(x));
    const variance = add(mean(multiply(centred, centred)), scalar(epsilon));
    const inverseDeviation = apply("Pow", [variance, scalar(-0.5)], variance.shape);
    const standard = multiply(centred, inverseDeviation);
    const scaled = multiply(g, factor);
    const projected = subtract(subtract(scaled, mean(scaled)), multiply(standard, mean(multiply(scaled, standard))));
    return [multiply(projected, inverseDeviation)];
  });
}

/** Joins matrices side by side. */
export function concatColumns(parts: readonly Tensor[]): Tensor {
  const widths = parts.map((part) => part.shape[1]!);
  const shape = [parts[0]!.shape[0]!, widths.reduce((total, width) => total + width)];
  return apply("Concat", parts, shape, { axis: 1 }, (g) => splitColumns(g, widths));
}

export function splitColumns(x: Tensor, widths: readonly number[]): Tensor[] {
  let start = 0;
  return widths.map((width) => {
    const [from, to] = [start, (start += width)];
    const padding = integers([0, from, 0, x.shape[1]! - to]);
    return apply("Slice", [x, integers([from]), integers([to]), integers([1])], [x.shape[0]!, width], {}, (g) => [
      apply("Pad", [g, padding], x.shape),
    ]);
  });
}

/** The running total down each column. */
export function cumulativeSum(x: Tensor): Tensor {
  const axis = constant({ data: Int32Array.of(0), dims: [] });
  return apply("CumSum", [x, axis], x.shape, {}, (g) => [apply("CumSum", [g, axis], x.shape, { reverse: 1 })]);
}

/** From this width, adding rows up by a product with a one-hot matrix beats ONNX Runtime's scalar scatter. */
const WIDE_ROW = 32;

/** The rows of a matrix at the given indices, which may repeat. */
export function gatherRows(x: Tensor, rows: Tensor): Tensor {
  const width = x.shape[1]!;
  return apply("Gather", [x, rows], [rows.shape[0]!, width], {}, (g) => {
    const column = reshape(rows, [ANY, 1]);
    if (width < WIDE_ROW) {
      // ScatterND would be quicker, but its threads race on repeated indices.
      const targets = apply("Expand", [column, shapeOf(g)], g.shape);
      return [
        apply("ScatterElements", [apply("ConstantOfShape", [shapeOf(x)], x.shape), targets, g], x.shape, {
          reduction: "add",
        }),
      ];
    }
    const int32 = (value: number): Tensor => constant({ data: Int32Array.of(value), dims: [] });
    const rowCount = apply("Cast", [apply("Gather", [shapeOf(x), int32(0)], [])], [], { to: 6 });
    const isRow = apply("Equal", [column, apply("Range", [int32(0), rowCount, int32(1)], [ANY])], [ANY, x.shape[0]!]);
    return [matmul(apply("Cast", [isRow], isRow.shape, { to: 1 }), g, true)];
  });
}

function padRows(x: Tensor, above: number, below: number): Tensor {
  const padding = integers([above, 0, below, 0]);
  return apply("Pad", [x, padding], [ANY, x.shape[1]!], {}, (g) => [cutRows(g, above, below, x.shape)]);
}

function cutRows(x: Tensor, above: number, below: number, shape: Shape): Tensor {
  const bounds = [integers([above]), integers([-below || Number.MAX_SAFE_INTEGER])];
  return apply("Slice", [x, ...bounds], shape, {}, (g) => [padRows(g, above, below)]);
}

/** Moves a matrix's rows down by `steps`, or up if it is negative, and fills in with zeros. */
export function shiftRows(x: Tensor, steps: number): Tensor {
  // One Pad could add rows and cut them too, but it leaves its output unwritten when no row of its input remains.
  const [down, up] = [Math.max(steps, 0), Math.max(-steps, 0)];
  return cutRows(padRows(x, down, up), up, down, x.shape);
}

export function average(parts: readonly Tensor[]): Tensor {
  return parts.length === 1 ? parts[0]! : scale(add(parts[0]!, ...parts.slice(1)), 1 / parts.length);
}

/** The binary cross-entropy of logits against targets, summed with weights. */
export function crossEntropy(logits: Tensor, targets: Tensor, weights: Tensor): Tensor {
  const each = subtract(softplus(logits), multiply(logits, targets));
  return sum(multiply(each, weights));
}
