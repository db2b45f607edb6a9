import type { Range } from "../span.js";

export interface Grounding extends Range {
  /** `loose` where the words differ. */
  match: "exact" | "loose";
}

/** Somewhere that a quote could be grounded. */
export interface Place extends Grounding {
  /** How far it is from a verbatim match of whole words, as a sum of `COST`s. */
  cost: number;
}

/** One scale for the flaws of a place and of an order of places, since they are traded against each other. */
export const COST = {
  /** An item lies in or on the one before it, and is not simply a shorter quote of another type. */
  overlap: 1.2,
  folded: 2,
  weakEdge: 2.5,
  /** An item comes before the one that it is listed after. */
  backward: 4,
  /** "therapist" for "the rapist". */
  respaced: 7,
  /** The same quote and type take one place twice. */
  reused: 14,
};
