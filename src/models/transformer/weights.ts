import { AdduceError } from "../../core/errors.js";
import type { Matrix } from "../graph/tensor.js";
import type { Checkpoint } from "../hub/fetch-checkpoint.js";
import { openSafetensors } from "../safetensors.js";
import type { Architecture } from "./architecture.js";

/** A checkpoint's tensors, under the names that BERT gives them, less the model's prefix. */
export interface Weights {
  has(name: string): boolean;
  read(name: string): Matrix;
}

type Renaming = readonly (readonly [RegExp | string, string])[];

const COMMON: Renaming = [
  [/^(bert|roberta|distilbert)\./, ""],
  [/\.gamma$/, ".weight"],
  [/\.beta$/, ".bias"],
];

const RENAMINGS: Record<Architecture["layout"], Renaming> = {
  bert: COMMON,
  roberta: [
    ...COMMON,
    [/^pooler\./, "unused."],
    ["classifier.dense", "pooler.dense"],
    ["classifier.out_proj", "classifier"],
  ],
  distilbert: [
    ...COMMON,
    ["transformer.layer", "encoder.layer"],
    ["q_lin", "self.query"],
    ["k_lin", "self.key"],
    ["v_lin", "self.value"],
    ["out_lin", "output.dense"],
    ["sa_layer_norm", "attention.output.LayerNorm"],
    ["ffn.lin1", "intermediate.dense"],
    ["ffn.lin2", "output.dense"],
    ["output_layer_norm", "output.LayerNorm"],
    ["pre_classifier", "pooler.dense"],
  ],
};

export function openWeights(checkpoint: Checkpoint, { layout }: Architecture): Weights {
  const file = openSafetensors(checkpoint.weights);
  const rename = (stored: string): string =>
    RENAMINGS[layout].reduce((name, [from, to]) => name.replace(from, to), stored);
  const storedNames = new Map(file.names.map((stored) => [rename(stored), stored]));
  return {
    has: (name) => storedNames.has(name),
    read(name) {
      const stored = storedNames.get(name);
      if (stored !== undefined) return file.read(stored);
      throw new AdduceError(
        "model-unsupported",
        `${checkpoint.name} has no ${name}. Use a checkpoint that was trained for this task.`,
      );
    },
  };
}
