import type { OnProgress } from "../core/progress.js";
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

/** The local models. Each is downloaded and compiled when it is first asked for. */
export class Models {
  private readonly opened = new Map<ModelRole, Promise<Transformer>>();

  constructor(
    private readonly names: ModelNames = {},
    private readonly onProgress?: OnProgress,
  ) {}

  recipe(role: ModelRole): Promise<Recipe> {
    return fetchRecipe(this.names[role] ?? DEFAULT_MODELS[role], HEADS[role], this.onProgress);
  }

  get(role: ModelRole): Promise<Transformer> {
    startWorkers();
    const model =
      this.opened.get(role) ?? this.recipe(role).then((recipe) => Transformer.open(recipe, this.onProgress));
    this.opened.set(role, model);
    return model;
  }

  async release(): Promise<void> {
    for (const result of await Promise.allSettled(this.opened.values()))
      if (result.status === "fulfilled") result.value.release();
  }
}
