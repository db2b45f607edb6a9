import { emitOnnx, type WeightsFile } from "../graph/emit-onnx.js";
import { gatherRows, matmul } from "../graph/ops.js";
import type { ParameterValues } from "../graph/parameters.js";
import { openSession } from "../graph/session.js";
import { ANY, apply, constant, indices, input, type Tensor } from "../graph/tensor.js";
import type { Checkpoint } from "../hub/fetch-checkpoint.js";
import type { Architecture } from "./architecture.js";
import { int8Arithmetic } from "./int8-arithmetic.js";
import { withAdapter } from "./lora.js";
import { sequenceFeeds } from "./sequence-feeds.js";
import { Tokenizer } from "./tokenizer.js";
import { type Arithmetic, TransformerGraph } from "./transformer-graph.js";
import { openWeights } from "./weights.js";

/** Everything that decides what a compiled transformer computes. */
export interface Recipe {
  checkpoint: Checkpoint;
  architecture: Architecture;
  head: "embedding" | "classes" | "answerBounds" | "words";
  /** LoRA matrices, which are merged into the weights. */
  adapter?: ParameterValues;
}

/** The outsize channels are the same on any text, so a little prose of mixed kinds finds them. */
const PROBE_TEXTS = [
  'Dr. Anna Keller arrived in Leeds on 3 May 2019, and she did not leave until the river fell. "Why would anyone pay $4,500 for that?" he asked.',
  "The committee shall review each request (if complete), then send its decision to the applicant; nobody objected. Plants need light, water and time.",
] as const;

function headOutputs(graph: TransformerGraph, { head, architecture: { pooling } }: Recipe): Record<string, Tensor> {
  if (head === "classes") return graph.classes();
  if (head !== "embedding") return { [head]: graph[head]() };
  const tokens = graph.tokens();
  const units = apply("LpNormalization", [tokens], tokens.shape);
  const cosines = matmul(units, input("probes", [tokens.shape[1]!, ANY]));
  const overTokens = (operator: string, x: Tensor): Tensor => apply(operator, [x], [1, x.shape[1]!], { axes: [0] });
  const first = gatherRows(tokens, constant(indices([0])));
  return {
    embedding: pooling === "first" ? first : overTokens("ReduceMean", tokens),
    units,
    matches: overTokens("ReduceMax", cosines),
  };
}

/** The checkpoint as an int8 ONNX model. It is built twice: the first build measures the activations for the second. */
export async function compileTransformer(recipe: Recipe, apart?: WeightsFile): Promise<Uint8Array> {
  const { checkpoint, architecture } = recipe;
  const weights = withAdapter(openWeights(checkpoint, architecture), recipe.adapter);
  const build = (arithmetic: Arithmetic): Record<string, Tensor> =>
    headOutputs(new TransformerGraph(architecture, weights, arithmetic), recipe);

  const rough = int8Arithmetic(architecture, weights);
  const peaks: Record<string, Tensor> = {};
  build({
    ...rough,
    linear(x, names) {
      // What attention puts out has no outsize channels.
      if (!names[0]!.endsWith("attention.output.dense")) {
        peaks[names[0]!] = apply("ReduceMax", [apply("Abs", [x], x.shape)], [1, x.shape[1]!], { axes: [0] });
      }
      return rough.linear(x, names);
    },
  });
  const tokenizer = await Tokenizer.open(checkpoint);
  const room = Math.floor(architecture.context / 2) - 2;
  const [first, second] = (await tokenizer.encode(PROBE_TEXTS)).map((ids) => ids.slice(0, room));
  const probe = await openSession(emitOnnx(peaks), 1);
  const measured = await probe.run(sequenceFeeds(architecture, [tokenizer.pair(first!, second!)]));
  await probe.release();
  return emitOnnx(build(int8Arithmetic(architecture, weights, measured)), apart);
}
