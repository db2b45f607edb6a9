import type { OnProgress } from "../core/progress.js";
import type { ModelNames } from "../models/models.js";
import type { ExampleSource } from "./read-examples.js";

export interface LearnOptions<Written = string | object> {
  /** A preset's name, the path of a YAML or JSON file, a folder that `save` wrote, or the schema itself. */
  schema: Written;
  /** Records, or paths of files of them. They add to a preset's own. */
  examples?: string | readonly ExampleSource[];
  /** Also tune the encoder and the NLI model, with LoRA. It takes minutes. Default false. */
  deep?: boolean;
  /** Use only these extractors, by name. */
  extractors?: readonly string[];
  /** Hub ids or local folders, in place of the default models. */
  models?: ModelNames;
  /** Whether what is learnt is read from and written to the cache. Default true. */
  cache?: boolean;
  onProgress?: OnProgress;
  /** Told of a setting that had no effect, and of an adapter that was not kept. */
  onWarning?: (message: string) => void;
}
