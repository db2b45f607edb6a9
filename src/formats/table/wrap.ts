import { packRuns } from "../../core/lists.js";
import { printable } from "../printable.js";

/** Lines of at most `width` columns, each behind the indent. A word that is longer is left whole. */
export function wrap(text: string, indent: number, width: number): string[] {
  const lines = packRuns(printable(text).trim().split(" "), width - indent + 1, (word) => word.length + 1);
  return lines.map((words) => " ".repeat(indent) + words.join(" "));
}
