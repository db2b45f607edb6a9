import { packRuns } from "../../core/lists.js";
import { total } from "../../core/numbers.js";
import { seededRandom } from "../../core/random.js";
import { emitOnnx } from "../../models/graph/emit-onnx.js";
import { logSoftmax, multiply, scale, softmax, subtract, sum } from "../../models/graph/ops.js";
import { type ParameterValues, TrainedParameters } from "../../models/graph/parameters.js";
import { openSession } from "../../models/graph/session.js";
import { type Blocks, input, rowOf, zeros } from "../../models/graph/tensor.js";
import type { Recipe } from "../../models/transformer/compile-transformer.js";
import { loraArithmetic, loraFeeds } from "../../models/transformer/lora.js";
import type { Sequence } from "../../models/transformer/tokenizer.js";
import { TransformerGraph } from "../../models/transformer/transformer-graph.js";
import { openWeights } from "../../models/transformer/weights.js";
import type { Service } from "../../models/workers/service.js";
import { AdamW } from "../training/adamw.js";
import { openGradientSession } from "../training/gradient-session.js";
import { train } from "../training/train.js";

export interface ClassLesson {
  sequence: Sequence;
  /** The index of the right output. */
  label: number;
}

const BATCH_TOKENS = 700;
/** About four minutes' work for two cores. */
const TOKEN_BUDGET = 450_000;
const MOST_PASSES = 4;

const sizeOf = ({ sequence }: ClassLesson): number => sequence.ids.length;

/** Tunes a sequence classifier with LoRA, and gives the adapter of its best pass. */
const nliService: Service<Recipe, { kept: ClassLesson[]; heldOut: ClassLesson[] }, ParameterValues> = {
  module: "learning/deep/nli-service.js",
  async open({ checkpoint, architecture }, threads) {
    const random = seededRandom(1);
    const parameters = new TrainedParameters(random);
    const weights = openWeights(checkpoint, architecture);
    const { logits } = new TransformerGraph(
      architecture,
      weights,
      loraArithmetic(architecture, weights, parameters),
    ).classes();
    const targets = input("targets", logits.shape);
    const loss = scale(sum(multiply(logSoftmax(logits), targets)), -1);
    const session = await openGradientSession(loss, parameters, { random, threads });
    // Cross-entropy rises as the model grows sure, even while it gets more right, so stopping goes by the squared error.
    const miss = subtract(softmax(logits), targets);
    const measuring = await openSession(emitOnnx({ loss: sum(multiply(miss, miss)) }), threads);
    const feedsOf = (batch: readonly ClassLesson[]): Blocks => {
      const right = zeros(batch.length, logits.shape[1]!);
      for (const [row, { label }] of batch.entries()) rowOf(right, row)[label] = 1;
      return {
        targets: right,
        ...loraFeeds(
          architecture,
          batch.map(({ sequence }) => sequence),
        ),
      };
    };
    return {
      async call({ kept, heldOut }, onAdvance) {
        const optimizer = new AdamW(parameters.values, () => 3e-4, 0.01);
        const heldOutLoss = async (): Promise<number> => {
          let summed = 0;
          for (const batch of packRuns(heldOut, BATCH_TOKENS, sizeOf)) {
            summed += (await measuring.run({ ...feedsOf(batch), ...parameters.values }))["loss"]!.data[0]!;
          }
          return summed;
        };
        await train({
          items: kept,
          sizeOf,
          batchSize: BATCH_TOKENS,
          passes: Math.max(1, Math.min(MOST_PASSES, Math.round(TOKEN_BUDGET / total(kept.map(sizeOf))))),
          random,
          onAdvance,
          step: async (batch, pace) => optimizer.step((await session.step(feedsOf(batch))).gradients, pace),
          earlyStopping: { parameters: parameters.values, loss: heldOutLoss },
        });
        return parameters.values;
      },
      async close() {
        await session.release();
        await measuring.release();
      },
    };
  },
};
export default nliService;
