import { readFileSync } from "node:fs";
import * as z from "zod";
import { AdduceError } from "../../core/errors.js";
import type { Checkpoint } from "../hub/fetch-checkpoint.js";

/** What a checkpoint of the BERT family is, from its configuration. */
export interface Architecture {
  layout: "bert" | "roberta" | "distilbert";
  layers: number;
  heads: number;
  width: number;
  epsilon: number;
  /** RoBERTa counts positions from just past its padding id. */
  firstPosition: number;
  /** The most tokens that it reads at once, special ones included. */
  context: number;
  labels: string[];
  pooling: "mean" | "first";
}

const LAYOUTS: Record<string, Architecture["layout"]> = {
  bert: "bert",
  roberta: "roberta",
  "xlm-roberta": "roberta",
  camembert: "roberta",
  distilbert: "distilbert",
};

const DISTILBERT_KEYS = {
  n_layers: "num_hidden_layers",
  n_heads: "num_attention_heads",
  dim: "hidden_size",
  activation: "hidden_act",
};

const configShape = z.object({
  model_type: z.enum(Object.keys(LAYOUTS)),
  num_hidden_layers: z.int(),
  num_attention_heads: z.int(),
  hidden_size: z.int(),
  max_position_embeddings: z.int(),
  hidden_act: z.literal("gelu").optional(),
  position_embedding_type: z.literal("absolute").optional(),
  layer_norm_eps: z.number().default(1e-12),
  pad_token_id: z.int().nullish(),
  id2label: z.record(z.string(), z.string()).default({}),
});

function readJson(path: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(readFileSync(path, "utf8")) as object) };
  } catch (cause) {
    throw new AdduceError("model-unsupported", `${path} is not valid JSON. Fetch the model again.`, { cause });
  }
}

export function readArchitecture(checkpoint: Checkpoint): Architecture {
  const written = readJson(checkpoint.config);
  for (const [key, usual] of Object.entries(DISTILBERT_KEYS)) written[usual] ??= written[key];
  const { data: config, error } = configShape.safeParse(written);
  if (!config) {
    const key = String(error.issues[0]!.path[0]);
    const message = `${checkpoint.name} has ${key} ${JSON.stringify(written[key])}, which is not supported.`;
    throw new AdduceError(
      "model-unsupported",
      `${message} Use a standard ${Object.keys(LAYOUTS).join(", ")} checkpoint.`,
    );
  }
  const layout = LAYOUTS[config.model_type]!;
  const firstPosition = layout === "roberta" ? (config.pad_token_id ?? 1) + 1 : 0;
  return {
    layout,
    layers: config.num_hidden_layers,
    heads: config.num_attention_heads,
    width: config.hidden_size,
    epsilon: config.layer_norm_eps,
    firstPosition,
    context: config.max_position_embeddings - firstPosition,
    labels: Object.values(config.id2label),
    pooling: checkpoint.pooling && readJson(checkpoint.pooling)["pooling_mode_cls_token"] === true ? "first" : "mean",
  };
}
