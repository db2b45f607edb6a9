import { seededRandom } from "../../core/random.js";
import { type ParameterValues, TrainedParameters } from "../../models/graph/parameters.js";
import type { Recipe } from "../../models/transformer/compile-transformer.js";
import { isAdapterPart, loraArithmetic, loraFeeds } from "../../models/transformer/lora.js";
import { TransformerGraph } from "../../models/transformer/transformer-graph.js";
import { openWeights } from "../../models/transformer/weights.js";
import type { Service } from "../../models/workers/service.js";
import { type EncodedExamples, splitLessons } from "../structure/fold-service.js";
import { byRarestType } from "../structure/plan-folds.js";
import { type SpanCourse, trainSpans } from "../structure/train-spans.js";
import { oversampled } from "../training/stratified-split.js";

export interface EncoderRequest extends Omit<EncodedExamples, "vectors"> {
  heldOut: number[];
  /** A head that was trained on the frozen encoder, without the held-out texts. */
  head: ParameterValues;
}

const RATES = { adapter: 3e-4, head: 5e-4 };
const PASSES = 10;

/** Tunes the encoder with LoRA, together with a span head, and gives the adapter of its best pass. */
const encoderService: Service<Recipe, EncoderRequest, ParameterValues> = {
  module: "learning/deep/encoder-service.js",
  open: ({ checkpoint, architecture }, threads) =>
    Promise.resolve({
      async call({ heldOut, head, ...examples }, onAdvance) {
        const random = seededRandom(1);
        const parameters = new TrainedParameters(random, head);
        const weights = openWeights(checkpoint, architecture);
        const course: SpanCourse = {
          vectors: new TransformerGraph(
            architecture,
            weights,
            loraArithmetic(architecture, weights, parameters),
          ).words(),
          feedsOf: (batch) =>
            loraFeeds(
              architecture,
              batch.map(({ window }) => window.sequence),
            ),
          passes: PASSES,
          rateOf: (name) => (isAdapterPart(name) ? RATES.adapter : RATES.head),
        };
        const lessons = splitLessons(examples, heldOut);
        const classOf = byRarestType(examples.texts);
        const kept = oversampled(lessons.kept, ({ accepted }) => classOf(accepted));
        await trainSpans(parameters, { ...lessons, kept }, course, examples.layout, { random, threads, onAdvance });
        return Object.fromEntries(Object.entries(parameters.values).filter(([name]) => isAdapterPart(name)));
      },
      close: () => Promise.resolve(),
    }),
};
export default encoderService;
