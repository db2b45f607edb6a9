import { packRuns } from "../../core/lists.js";
import { type Counts, f1Of, sumCounts } from "../../core/metrics/counts.js";
import { total } from "../../core/numbers.js";
import type { Layout } from "../../extractors/structure/layout.js";
import { spanHead, type SpanParts } from "../../extractors/structure/span-head.js";
import { standardized } from "../../extractors/structure/word-vectors.js";
import { emitOnnx } from "../../models/graph/emit-onnx.js";
import { type Parameters, type TrainedParameters, withoutDropout } from "../../models/graph/parameters.js";
import { openSession } from "../../models/graph/session.js";
import { ANY, type Blocks, input, type Matrix, stackRows, type Tensor } from "../../models/graph/tensor.js";
import { AdamW } from "../training/adamw.js";
import { openGradientSession } from "../training/gradient-session.js";
import { scheduleFor } from "../training/schedule.js";
import { train, type TrainingContext } from "../training/train.js";
import { countFound, noteTempting, rowCountOf, type SpanLesson } from "./span-lessons.js";
import { spanFeeds, spanLoss } from "./span-loss.js";

/** Where the span head's word vectors come from, and how it learns from them. */
export interface SpanCourse {
  vectors: Tensor;
  feedsOf(batch: readonly SpanLesson[]): Blocks;
  /** For a few hundred sentences. */
  passes: number;
  rateOf(parameter: string): number;
}

/** `vectors` holds the encoder's output for each window of each text. */
export function frozenCourse(vectors: readonly Matrix[][], { width }: Layout): SpanCourse {
  return {
    vectors: input("vectors", [ANY, width]),
    feedsOf: (batch) => ({
      vectors: stackRows(
        batch.map(({ text, index }) => vectors[text]![index]!.data),
        width,
      ),
    }),
    passes: 30,
    rateOf: () => 3e-3,
  };
}

/** Trains the span head's parameters in place. With `heldOut` lessons it stops early, by their F1. */
export async function trainSpans(
  parameters: TrainedParameters,
  { kept, heldOut }: { kept: SpanLesson[]; heldOut?: SpanLesson[] },
  course: SpanCourse,
  layout: Layout,
  context: TrainingContext,
): Promise<void> {
  const headWith = (source: Parameters): SpanParts<Tensor> =>
    spanHead(source, standardized(course.vectors, layout), "wordWeights", layout);
  const parts = headWith(parameters);
  const session = await openGradientSession(spanLoss(parts), parameters, { ...context, watched: parts });
  const measuring = heldOut && (await openSession(emitOnnx(headWith(withoutDropout(parameters))), context.threads));
  const schedule = scheduleFor(total(kept.map(rowCountOf)), { size: 8000, batchSize: 300, passes: course.passes });
  const loss = async (): Promise<number> => {
    const counts: Counts[] = [];
    for (const batch of packRuns(heldOut!, schedule.batchSize, rowCountOf)) {
      counts.push(
        ...countFound(
          batch,
          (await measuring!.run({ ...course.feedsOf(batch), ...parameters.values })) as SpanParts<Matrix>,
          layout,
        ),
      );
    }
    return 1 - f1Of(sumCounts(counts));
  };
  const optimizer = new AdamW(parameters.values, (name) => course.rateOf(name), 0.05);
  await train({
    ...context,
    ...schedule,
    items: kept,
    sizeOf: rowCountOf,
    async step(batch, pace) {
      const { gradients, watched } = await session.step({ ...course.feedsOf(batch), ...spanFeeds(batch, layout) });
      noteTempting(batch, watched as SpanParts<Matrix>, layout);
      optimizer.step(gradients, pace);
    },
    earlyStopping: heldOut && { parameters: parameters.values, loss },
  });
  await session.release();
  await measuring?.release();
}
