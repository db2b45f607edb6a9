import type { VariablesModel } from "../extractors/learnt/variable-head.js";
import type { Router } from "../extractors/structure/router.js";
import type { StructureModel } from "../extractors/structure/structure-model.js";
import type { ParameterValues } from "../models/graph/parameters.js";

export interface LearntStructure {
  model: StructureModel;
  router: Router;
  /** For the encoder. */
  adapter?: ParameterValues;
}

export interface LearntVariables {
  model: VariablesModel;
  /** For the NLI model. */
  adapter?: ParameterValues;
}

export interface Stamp {
  /** Of the models that it was learnt on, and without which it means nothing. */
  basis: string;
  /** Of those, the schema's items, the examples, and how they were split. */
  fingerprint: string;
}

/** The two halves share nothing, so each is learnt, cached and shipped on its own. */
export interface Learnt {
  structure?: LearntStructure & Stamp;
  variables?: LearntVariables & Stamp;
}

export type Part = keyof Learnt;

export const PARTS: readonly Part[] = ["structure", "variables"];
