import { packRuns } from "../../core/lists.js";
import { total } from "../../core/numbers.js";
import { candidatePairs, type Pair } from "../../extractors/structure/candidate-pairs.js";
import { type Layout, type Node, shifted } from "../../extractors/structure/layout.js";
import { nodeFeeds, nodeHead, pairFeeds, pairHead, pairInputs } from "../../extractors/structure/link-head.js";
import { featureCount } from "../../extractors/structure/pair-features.js";
import { standardized } from "../../extractors/structure/word-vectors.js";
import { windowOf } from "../../extractors/structure/worded-text.js";
import { crossEntropy } from "../../models/graph/ops.js";
import { type ParameterValues, TrainedParameters } from "../../models/graph/parameters.js";
import { ANY, type Blocks, input, type Matrix, rowOf, stackRows, zeros } from "../../models/graph/tensor.js";
import { AdamW } from "../training/adamw.js";
import { openGradientSession } from "../training/gradient-session.js";
import { scheduleFor } from "../training/schedule.js";
import { train, type TrainingContext } from "../training/train.js";
import type { LabelledText } from "./label-text.js";
import { linkTruth } from "./link-truth.js";
import { UNLISTED_WEIGHT } from "./span-lessons.js";

/** A run of pairs, with just the nodes and word vectors that they need. Nodes count rows, and pairs count those nodes. */
export interface LinkLesson {
  rows: Float32Array[];
  nodes: Node[];
  pairs: (Pair & { targets: number[]; weights: number[] })[];
}

/** Features are sparse, so each is seen less often than a vector's dimensions. */
const RATES = { features: 6e-3, others: 3e-3 };
const PAIRS_PER_LESSON = 200;

export function linkLessons(text: LabelledText, vectors: readonly Matrix[], layout: Layout): LinkLesson[] {
  const truth = linkTruth(text, layout);
  return packRuns(candidatePairs(layout, text.words, text.nodes), PAIRS_PER_LESSON).map((pairs) => {
    const used = [...new Set(pairs.flatMap(({ from, to }) => [from, to]))].sort((a, b) => a - b);
    const rows: Float32Array[] = [];
    let [window, lastRow] = [-1, -1];
    const nodes = used.map((index) => {
      const { type, first, last } = text.nodes[index]!;
      const own = windowOf(text.windows, first);
      if (own !== window) [window, lastRow] = [own, -1];
      const firstRow = first - text.windows[own]!.offset + 1;
      // A node needs the word before it and the word after it too. An earlier node may have brought some of its rows.
      lastRow = Math.max(lastRow, firstRow - 2);
      while (lastRow <= firstRow + last - first) rows.push(rowOf(vectors[own]!, ++lastRow));
      const start = rows.length - 1 - (lastRow - firstRow);
      return { type, first: start, last: start + last - first };
    });
    const judged = pairs.map((pair) => {
      const truths = pair.labels.map((label) => truth(pair.from, pair.to, label));
      const weights = truths.map((holds, place) =>
        holds !== undefined ? 1 : layout.labels[pair.labels[place]!]!.kind === "relation" ? UNLISTED_WEIGHT : 0,
      );
      return {
        ...pair,
        from: used.indexOf(pair.from),
        to: used.indexOf(pair.to),
        targets: truths.map((holds) => Number(holds ?? 0)),
        weights,
      };
    });
    return { rows, nodes, pairs: judged };
  });
}

function linkFeeds(batch: readonly LinkLesson[], layout: Layout): Blocks {
  const all: LinkLesson = { rows: [], nodes: [], pairs: [] };
  for (const { rows, nodes, pairs } of batch) {
    all.pairs.push(
      ...pairs.map((pair) => ({ ...pair, from: pair.from + all.nodes.length, to: pair.to + all.nodes.length })),
    );
    all.nodes.push(...nodes.map((node) => shifted(node, all.rows.length)));
    all.rows.push(...rows);
  }
  const [targets, weights] = [
    zeros(all.pairs.length, layout.labels.length),
    zeros(all.pairs.length, layout.labels.length),
  ];
  for (const [row, pair] of all.pairs.entries()) {
    for (const [place, label] of pair.labels.entries()) {
      targets.data[row * layout.labels.length + label] = pair.targets[place]!;
      weights.data[row * layout.labels.length + label] = pair.weights[place]!;
    }
  }
  const vectors = stackRows(all.rows, layout.width);
  return {
    vectors,
    targets,
    weights,
    ...nodeFeeds(all.nodes, all.rows.length),
    ...pairFeeds(all.pairs, featureCount(layout)),
  };
}

export async function trainLinks(
  lessons: LinkLesson[],
  layout: Layout,
  context: TrainingContext,
): Promise<ParameterValues> {
  const parameters = new TrainedParameters(context.random);
  const nodes = nodeHead(parameters, standardized(input("vectors", [ANY, layout.width]), layout), "vectors");
  const scores = pairHead(parameters, nodes, pairInputs(featureCount(layout)), layout);
  const loss = crossEntropy(scores, input("targets", scores.shape), input("weights", scores.shape));
  const session = await openGradientSession(loss, parameters, context);
  const sizeOf = ({ pairs }: LinkLesson): number => pairs.length;
  const optimizer = new AdamW(
    parameters.values,
    (name) => (name.startsWith("link.features") ? RATES.features : RATES.others),
    0.3,
  );
  await train({
    ...context,
    ...scheduleFor(total(lessons.map(sizeOf)), { size: 10_000, batchSize: 400, passes: 30 }),
    items: lessons,
    sizeOf,
    step: async (batch, pace) => optimizer.step((await session.step(linkFeeds(batch, layout))).gradients, pace),
  });
  await session.release();
  return parameters.values;
}
