import type { Mention } from "../core/record.js";
import type { Reading } from "./reading.js";

/** The mentions, and those of the input's that no extractor could use, each as an entity that no other is named like. */
export function withGiven(found: readonly Mention[], { options }: Reading): Mention[] {
  const ids = new Set(found.map(({ id }) => id));
  const unused = (options.mentions ?? []).filter(({ id }) => !ids.has(id));
  return [...found, ...unused.map((mention, index) => ({ ...mention, entity: `ge${index + 1}` }))];
}
