import type { OnProgress } from "../core/progress.js";
import type { ParameterValues } from "./graph/parameters.js";
import { DEFAULT_MODELS } from "./hub/default-models.js";
import type { Recipe } from "./transformer/compile-transformer.js";
import { fetchRecipe, Transformer } from "./transformer/transformer.js";
import { startWorkers } from "./workers/pool.js";

export type ModelRole = keyof typeof DEFAULT_MODELS;

/** A hub id or a local folder, for each role whose default is replaced. */
export type ModelNames = Partial<Record<ModelRole, string>>;

const HEADS: Record<ModelRole, Recipe["head"]> = {
  encoder: "words",
  embedder: "embedding",
  nli: "classes",
  qa: "answerBounds",
};

export const MODEL_ROLES = Object.keys(HEADS) as ModelRole[];

/** An encoder's top layers specialise in its own pretraining task. Leaving them out saves time and costs almost nothing. */
const ENCODER_SHARE = 5 / 6;
const LEAST_ENCODER_LAYERS = 6;

/** The local models. Each is downloaded and compiled when it is first asked for. */
export class Models {
  private readonly opened = new Map<ModelRole | ParameterValues, Promise<Transformer>>();

  constructor(private readonly options: { models?: ModelNames; cache?: boolean; onProgress?: OnProgress } = {}) {}

  async recipe(role: ModelRole): Promise<Recipe> {
    const recipe = await fetchRecipe(
      this.options.models?.[role] ?? DEFAULT_MODELS[role],
      HEADS[role],
      this.options.onProgress,
    );
    if (role !== "encoder") return recipe;
    const { layers } = recipe.architecture;
    const used = Math.min(layers, Math.max(LEAST_ENCODER_LAYERS, Math.round(layers * ENCODER_SHARE)));
    return { ...recipe, architecture: { ...recipe.architecture, layers: used } };
  }

  /** The model for a role, tuned by the adapter if there is one. */
  get(role: ModelRole, adapter?: ParameterValues): Promise<Transformer> {
    startWorkers();
    const { cache = true, onProgress } = this.options;
    const open = async (): Promise<Transformer> =>
      Transformer.open({ ...(await this.recipe(role)), adapter }, onProgress, cache || !adapter);
    const model = this.opened.get(adapter ?? role) ?? open();
    this.opened.set(adapter ?? role, model);
    return model;
  }

  async release(): Promise<void> {
    for (const result of await Promise.allSettled(this.opened.values()))
      if (result.status === "fulfilled") result.value.release();
  }
}
