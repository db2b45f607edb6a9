import type { Range } from "../core/span.js";

/** A stretch of a document that a model reads at once. It has no white space at either end. */
export interface Passage extends Range {
  /** The lead-in of the list that this passage is an item of, outermost first, such as "The Recipient shall not:". */
  leadIns: Range[];
  /** The nearest heading above the passage, or the caption that its paragraph or clause opens with. A heading has none. */
  heading?: Range;
  /** Counts paragraphs, headings, list items and turns from 0. Passages with the same number run on from each other. */
  block: number;
  speaker?: string;
}
