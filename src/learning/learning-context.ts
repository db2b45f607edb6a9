import type { OnProgress } from "../core/progress.js";
import type { Models } from "../models/models.js";

export interface LearningContext {
  models: Models;
  deep?: boolean;
  onProgress?: OnProgress;
  onWarning?: (message: string) => void;
}
