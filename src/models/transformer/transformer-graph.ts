import { add, average, gatherRows, matmul, normalize, relu, tanh } from "../graph/ops.js";
import { ANY, constant, input, type Matrix, type Tensor } from "../graph/tensor.js";
import type { Architecture } from "./architecture.js";
import type { Weights } from "./weights.js";

/** How the costly parts of a transformer are computed: fused and in int8 to run, or in fp32 with gradients to train. */
export interface Arithmetic {
  /** Rows of an embedding table. */
  embed(table: Matrix, ids: Tensor): Tensor;
  /** The checkpoint's linear layers of these names, all on the same input. */
  linear(x: Tensor, names: readonly string[]): Tensor[];
  attend(query: Tensor, key: Tensor, value: Tensor): Tensor;
  normalize(x: Tensor, epsilon: number, gain: Tensor, bias: Tensor): Tensor;
  gelu(x: Tensor): Tensor;
}

/**
 * A checkpoint of the BERT family as a graph. Its inputs are `ids`, `positions` and `segments`, one of each for a token,
 * and `rows`, the tokens whose vectors are wanted.
 */
export class TransformerGraph {
  private readonly rows = input("rows", [ANY], "int32");

  constructor(
    private readonly architecture: Architecture,
    private readonly weights: Weights,
    private readonly arithmetic: Arithmetic,
  ) {}

  /** The last layer's vector for each wanted token. */
  tokens(): Tensor {
    return this.layerOutputs().at(-1)!;
  }

  /** For each wanted token, the normalised mean of its vectors above the lowest third of the layers. */
  words(): Tensor {
    const upper = this.layerOutputs().slice(Math.round(this.architecture.layers / 3));
    return normalize(average(upper), this.architecture.epsilon);
  }

  /** What a sequence classifier makes of each wanted token, which is the first of its sequence. */
  classes(): { pooled: Tensor; logits: Tensor } {
    const activate = this.architecture.layout === "distilbert" ? relu : tanh;
    const pooled = activate(this.exactLinear(this.tokens(), "pooler.dense"));
    return { pooled, logits: this.exactLinear(pooled, "classifier") };
  }

  /** For each wanted token, the logits that an answer starts and ends there. */
  answerBounds(): Tensor {
    return this.exactLinear(this.tokens(), "qa_outputs");
  }

  private layerOutputs(): Tensor[] {
    const depth = this.architecture.layers;
    let hidden = this.embeddings();
    return Array.from({ length: depth }, (_, layer) => {
      const isLast = layer === depth - 1;
      hidden = this.layer(hidden, `encoder.layer.${layer}`, isLast);
      return isLast ? hidden : gatherRows(hidden, this.rows);
    });
  }

  private embeddings(): Tensor {
    const table = (name: string): Matrix => this.weights.read(`embeddings.${name}_embeddings.weight`);
    const parts = [
      this.arithmetic.embed(table("word"), input("ids", [ANY], "int32")),
      gatherRows(constant(table("position")), input("positions", [ANY], "int32")),
    ] as const;
    const segments = this.weights.has("embeddings.token_type_embeddings.weight")
      ? [gatherRows(constant(table("token_type")), input("segments", [ANY], "int32"))]
      : [];
    return this.layerNorm(add(...parts, ...segments), "embeddings");
  }

  /** Nothing attends to the last layer's output, so after its attention only the wanted rows are computed. */
  private layer(x: Tensor, name: string, isLast: boolean): Tensor {
    const dense = (source: Tensor, part: string): Tensor =>
      this.arithmetic.linear(source, [`${name}.${part}.dense`])[0]!;
    const narrow = (all: Tensor): Tensor => (isLast ? gatherRows(all, this.rows) : all);
    const projections = ["query", "key", "value"].map((part) => `${name}.attention.self.${part}`);
    const [query, key, value] = this.arithmetic.linear(x, projections);
    const mixed = narrow(this.arithmetic.attend(query!, key!, value!));
    const attended = this.layerNorm(add(dense(mixed, "attention.output"), narrow(x)), `${name}.attention.output`);
    return this.layerNorm(
      add(dense(this.arithmetic.gelu(dense(attended, "intermediate")), "output"), attended),
      `${name}.output`,
    );
  }

  private layerNorm(x: Tensor, name: string): Tensor {
    const [gain, bias] = ["weight", "bias"].map((part) => constant(this.weights.read(`${name}.LayerNorm.${part}`)));
    return this.arithmetic.normalize(x, this.architecture.epsilon, gain!, bias!);
  }

  private exactLinear(x: Tensor, name: string): Tensor {
    return floatLinear(this.weights, x, name);
  }
}

export function floatLinear(weights: Weights, x: Tensor, name: string): Tensor {
  return add(matmul(x, constant(weights.read(`${name}.weight`)), false, true), constant(weights.read(`${name}.bias`)));
}
