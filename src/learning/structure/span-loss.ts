import { keyOf, type Layout, type Node } from "../../extractors/structure/layout.js";
import { bucketOf, insideShare, type SpanParts, WIDTH_BUCKETS } from "../../extractors/structure/span-head.js";
import {
  add,
  crossEntropy,
  cumulativeSum,
  gatherRows,
  multiply,
  reshape,
  scale,
  softplus,
  subtract,
  sum,
} from "../../models/graph/ops.js";
import { ANY, type Blocks, indices, input, type Matrix, rowOf, type Tensor, zeros } from "../../models/graph/tensor.js";
import { rowCountOf, type SpanLesson, withRows } from "./span-lessons.js";

/** The loss on the spans that `spanFeeds` lists, plus one on whether each word starts, ends or lies in a span. */
export function spanLoss(parts: SpanParts<Tensor>): Tensor {
  const index = (name: string): Tensor => input(name, [ANY], "int32");
  const [firstCell, lastCell] = [index("firstCell"), index("lastCell")];
  const cells = (matrix: Tensor, at: Tensor): Tensor => gatherRows(reshape(matrix, [ANY, 1]), at);
  const outside = softplus(scale(parts.inside, -1));
  const running = cumulativeSum(outside);
  const pairing = multiply(
    multiply(gatherRows(parts.opening, index("firstRow")), gatherRows(parts.closing, index("lastRow"))),
    gatherRows(parts.pairing, index("type")),
  );
  const scores = add(
    cells(parts.starts, firstCell),
    cells(parts.ends, lastCell),
    multiply(
      subtract(cells(subtract(running, outside), firstCell), cells(running, lastCell)),
      input("insideShares", [ANY, 1]),
    ),
    cells(parts.widths, index("widthCell")),
    sum(pairing, [1]),
  );
  const wordWeights = input("wordWeights", parts.inside.shape);
  const wordLoss = (part: "starts" | "ends" | "inside", weight: number): Tensor =>
    scale(crossEntropy(parts[part], input(`${part}Targets`, parts.inside.shape), wordWeights), weight);
  return add(
    crossEntropy(scores, input("targets", [ANY, 1]), input("weights", [ANY, 1])),
    wordLoss("starts", 0.3),
    wordLoss("ends", 0.3),
    wordLoss("inside", 0.2),
  );
}

/** Spans that share one end with a right one, which teach where the boundaries lie. */
function nearMisses({ accepted, window }: SpanLesson): Node[] {
  const moved = accepted.flatMap((node) =>
    [-1, 1].flatMap((step) => [
      { ...node, first: node.first + step },
      { ...node, last: node.last + step },
    ]),
  );
  return moved.filter(({ first, last }) => first >= 0 && first <= last && last < window.length);
}

export function spanFeeds(batch: readonly SpanLesson[], { types }: Layout): Blocks {
  const rows = batch.reduce((count, lesson) => count + rowCountOf(lesson), 0);
  const [startsTargets, endsTargets, insideTargets, wordWeights] = [0, 0, 0, 0].map(() =>
    zeros(rows, types.length),
  ) as [Matrix, Matrix, Matrix, Matrix];
  const spans = withRows(batch, (lesson, firstRow) => {
    for (let word = 0; word < lesson.window.length; word++) rowOf(wordWeights, firstRow + word).set(lesson.absence);
    for (const { type, first, last } of lesson.accepted) {
      rowOf(startsTargets, firstRow + first)[type] = rowOf(endsTargets, firstRow + last)[type] = 1;
      for (let row = firstRow + first; row <= firstRow + last; row++)
        rowOf(insideTargets, row)[type] = rowOf(wordWeights, row)[type] = 1;
    }
    const listed = new Map<string, Node & { target: number; weight: number }>();
    const list = (nodes: Node[], target: number, weight?: number): void => {
      for (const { type, first, last } of nodes) {
        listed.set(keyOf({ type, first, last }), {
          type,
          first: first + firstRow,
          last: last + firstRow,
          target,
          weight: weight ?? lesson.absence[type]!,
        });
      }
    };
    list(lesson.tempting, 0);
    list([...nearMisses(lesson), ...lesson.rejected], 0, 1);
    list(lesson.accepted, 1, 1);
    // The graph needs at least one span, even in a window with nothing to find.
    if (listed.size === 0) list([{ type: 0, first: 0, last: 0 }], 0);
    return [...listed.values()];
  }).flat();
  const column = (of: (span: (typeof spans)[number]) => number): Matrix => ({
    data: Float32Array.from(spans.map(of)),
    dims: [spans.length, 1],
  });
  return {
    startsTargets,
    endsTargets,
    insideTargets,
    wordWeights,
    firstRow: indices(spans.map(({ first }) => first)),
    lastRow: indices(spans.map(({ last }) => last)),
    type: indices(spans.map(({ type }) => type)),
    firstCell: indices(spans.map(({ first, type }) => first * types.length + type)),
    lastCell: indices(spans.map(({ last, type }) => last * types.length + type)),
    widthCell: indices(spans.map(({ first, last, type }) => type * WIDTH_BUCKETS + bucketOf(last - first + 1))),
    insideShares: column(({ first, last }) => insideShare(last - first + 1)),
    targets: column(({ target }) => target),
    weights: column(({ weight }) => weight),
  };
}
