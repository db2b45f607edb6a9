import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { range } from "../../core/lists.js";
import { seededRandom } from "../../core/random.js";
import { largestDifference } from "../../testing/compare-numbers.js";
import { gradientError, randomMatrix, runGraph } from "../../testing/run-graph.js";
import { gradients } from "./gradients.js";
import * as ops from "./ops.js";
import { ANY, constant, indices, input, scalar } from "./tensor.js";

const size = fc.integer({ min: 1, max: 4 });
const matrixShape = fc.tuple(size, size);
const anyShape = fc.array(size, { minLength: 1, maxLength: 3 });
const named = (...operations) => operations.map((operation) => [operation.name, operation]);
const rowsAt = (rows) => constant(indices(rows));
const matrix = (...rows) => constant({ data: Float32Array.from(rows.flat()), dims: [rows.length, rows[0].length] });

/** Each case is the shapes of the inputs and what to make of them. It runs with fixed row counts and with open ones. */
function checkGradients(cases, numRuns = 12) {
  const property = fc.asyncProperty(cases, fc.nat(), fc.boolean(), async ([shapes, build], seed, isOpen) => {
    const random = seededRandom(seed);
    const declared = (shape) => (isOpen && shape[0] > 1 ? shape.with(0, ANY) : shape);
    const inputs = new Map(shapes.map((shape, index) => [`x${index}`, input(`x${index}`, declared(shape))]));
    const feeds = Object.fromEntries(shapes.map((shape, index) => [`x${index}`, randomMatrix(shape, random)]));
    // A difference across relu's corner is no slope.
    for (const block of Object.values(feeds)) block.data = block.data.map((value) => value + 0.05 * Math.sign(value));
    expect(await gradientError(build(...inputs.values()), inputs, feeds, random)).toBeLessThan(2e-3);
  });
  return fc.assert(property, { numRuns });
}

// The property holds the assertions.
/* oxlint-disable vitest/expect-expect */
describe("gradients match finite differences", () => {
  it.each(named(ops.exp, ops.tanh, ops.relu, ops.softplus, ops.gelu, ops.softmax, ops.logSoftmax, ops.sum))(
    "%s",
    (_, operation) => checkGradients(anyShape.map((shape) => [[shape], operation])),
  );

  it.each(named(ops.add, ops.subtract, ops.multiply))("%s, broadcasting either side", (_, operation) => {
    const narrowed = (shape) =>
      fc
        .tuple(fc.nat(shape.length), ...shape.map((length) => fc.constantFrom(length, 1)))
        .map(([dropped, ...sizes]) => sizes.slice(dropped));
    const shapes = anyShape.chain((shape) => fc.tuple(narrowed(shape), narrowed(shape)));
    return checkGradients(
      shapes.map((pair) => [pair, operation]),
      50,
    );
  });

  it("scale, average and an input that is used several times", () =>
    checkGradients(
      anyShape.map((shape) => [[shape, shape], (a, b) => ops.average([ops.scale(a, -3), ops.multiply(a, a), b])]),
    ));

  it("sum over some axes", () =>
    checkGradients(
      anyShape.chain((shape) =>
        fc.subarray(range(shape.length), { minLength: 1 }).map((axes) => [[shape], (x) => ops.sum(x, axes)]),
      ),
    ));

  it("reshape", () =>
    checkGradients(fc.tuple(size, size, size).map(([a, b, c]) => [[[a, b * c]], (x) => ops.reshape(x, [ANY, c, b])])));

  it("transpose", () =>
    checkGradients(
      fc
        .tuple(size, size, size, fc.shuffledSubarray([0, 1, 2], { minLength: 3 }))
        .map(([a, b, c, order]) => [[[a, b, c]], (x) => ops.transpose(x, order)]),
    ));

  it.each([
    [false, false],
    [false, true],
    [true, false],
    [true, true],
  ])("matmul, transposing %s and %s", (flipA, flipB) =>
    checkGradients(
      fc.tuple(fc.array(size, { maxLength: 1 }), size, size, size).map(([batch, m, k, n]) => [
        [
          [...batch, ...(flipA ? [k, m] : [m, k])],
          [...batch, ...(flipB ? [n, k] : [k, n])],
        ],
        (a, b) => ops.matmul(a, b, flipA, flipB),
      ]),
    ),
  );

  it("normalize, with and without a gain and a bias", () =>
    checkGradients(
      fc.tuple(size, size, fc.boolean()).map(([rows, width, isAffine]) => {
        const affine = isAffine ? [1, 2].map((seed) => constant(randomMatrix([width], seededRandom(seed)))) : [];
        return [[[rows, width]], (x) => ops.normalize(x, 0.1, ...affine)];
      }),
    ));

  it("concatColumns", () =>
    checkGradients(
      fc
        .tuple(size, anyShape)
        .map(([rows, widths]) => [widths.map((width) => [rows, width]), (...parts) => ops.concatColumns(parts)]),
    ));

  it("splitColumns, with a part left unused", () =>
    checkGradients(
      fc
        .tuple(size, size, size, size)
        .map(([rows, a, b, c]) => [
          [[rows, a + b + c]],
          (x) => ops.concatColumns(ops.splitColumns(x, [a, b, c]).slice(1).reverse()),
        ]),
    ));

  it("cumulativeSum", () => checkGradients(matrixShape.map((shape) => [[shape], ops.cumulativeSum])));

  it.each([1, 3, 31, 32, 40])("gatherRows of width %i, with repeated indices", (width) =>
    checkGradients(
      fc
        .tuple(size, fc.array(fc.nat(), { minLength: 1, maxLength: 6 }))
        .map(([count, picks]) => [
          [[count, width]],
          (x) => ops.gatherRows(x, rowsAt([...picks, picks[0]].map((pick) => pick % count))),
        ]),
      6,
    ),
  );

  it("shiftRows", () =>
    checkGradients(
      fc
        .tuple(matrixShape, fc.integer({ min: -5, max: 5 }))
        .map(([shape, steps]) => [[shape], (x) => ops.shiftRows(x, steps)]),
      40,
    ));

  it("crossEntropy", () =>
    checkGradients(matrixShape.map((shape) => [[shape, shape, [shape[0], 1]], ops.crossEntropy])));
});

describe("values", () => {
  const x = matrix([1, 2], [3, 4], [5, 6]);

  it.each([
    ["shiftRows down", ops.shiftRows(x, 1), [0, 0, 1, 2, 3, 4]],
    ["shiftRows up", ops.shiftRows(x, -2), [5, 6, 0, 0, 0, 0]],
    ["shiftRows by every row", ops.shiftRows(x, 3), [0, 0, 0, 0, 0, 0]],
    ["shiftRows past the last row", ops.shiftRows(x, 5), [0, 0, 0, 0, 0, 0]],
    ["shiftRows past the first row", ops.shiftRows(x, -5), [0, 0, 0, 0, 0, 0]],
    ["cumulativeSum", ops.cumulativeSum(x), [1, 2, 4, 6, 9, 12]],
    ["gatherRows", ops.gatherRows(x, rowsAt([2, 0, 2])), [5, 6, 1, 2, 5, 6]],
    ["matmul", ops.matmul(x, x, true), [35, 44, 44, 56]],
    ["sum", ops.sum(x, [1]), [3, 7, 11]],
    ["average", ops.average([x, scalar(1)]), [1, 1.5, 2, 2.5, 3, 3.5]],
    ["splitColumns and concatColumns", ops.concatColumns(ops.splitColumns(x, [1, 1]).reverse()), [2, 1, 4, 3, 6, 5]],
  ])("%s", async (_, result, expected) => {
    const { data, dims } = await runGraph(result);
    expect([[...data], dims]).toEqual([expected, result.shape]);
  });

  it("keeps crossEntropy and its gradient finite for huge logits", async () => {
    const logits = matrix([200, -200, 200, 0]);
    const loss = ops.crossEntropy(logits, matrix([1, 0, 0, 1]), scalar(1));
    expect((await runGraph(loss)).data[0]).toBeCloseTo(200 + Math.LN2, 3);
    expect(largestDifference((await runGraph(gradients(loss, [logits])[0])).data, [0, 0, 1, -0.5])).toBeLessThan(1e-6);
  });

  it("reads a feed that is a view into a larger array", async () => {
    const view = { data: Float32Array.of(9, 1, 2, 9).subarray(1, 3), dims: [2] };
    expect([...(await runGraph(ops.scale(input("x", [ANY]), 2), { x: view })).data]).toEqual([2, 4]);
  });
});

describe("gradients", () => {
  const [x, other] = [input("x", [1, 2]), input("other", [2])];

  it("has none for a parameter that the loss does not use", () => {
    expect(gradients(ops.sum(x), [other])).toEqual([undefined]);
  });

  it("refuses to skip an input that it cannot differentiate", () => {
    expect(() => gradients(ops.sum(ops.normalize(x, 1e-5, other)), [other])).toThrow(
      "LayerNormalization has no gradient for its input 1.",
    );
  });
});
