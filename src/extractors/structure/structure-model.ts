import type { ParameterValues } from "../../models/graph/parameters.js";
import type { Linear } from "../learnt/linear.js";
import type { Layout } from "./layout.js";

/** Weights that turn a finding's signals into a confidence, and the confidence from which it is kept. */
export interface Calibration {
  weights: number[];
  threshold: number;
}

/** All that is learnt about mentions, relations and events. */
export interface StructureModel {
  layout: Layout;
  members: ParameterValues[];
  /** Scores a window's mean vector by how like the examples with findings it is. */
  familiarity?: Linear;
  mentions: Calibration;
  triggers: Calibration;
  /** One for each of the layout's labels. */
  links: Calibration[];
  /** Turns the chance that all of an event's parts are right into its confidence. */
  events: number[];
}
