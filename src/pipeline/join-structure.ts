import type { Schema } from "../core/schema.js";
import { byPosition } from "../core/span.js";
import type { Proposals, Structure } from "../extractors/extractor.js";
import type { Reading } from "../extractors/reading.js";
import { withGiven } from "../extractors/with-given.js";

/** The lists that the schema asks for. Every given mention is kept, whether or not an extractor could use it. */
export function joinStructure(reading: Reading, schema: Schema, proposals: readonly Proposals[]): Partial<Structure> {
  const mentions = withGiven(
    proposals.flatMap((own) => own.mentions ?? []),
    reading,
  );
  return {
    ...(schema.entities.length > 0 && { mentions: mentions.sort(byPosition) }),
    ...(schema.relations.length > 0 && { relations: proposals.flatMap(({ relations = [] }) => relations) }),
    ...(schema.events.length > 0 && { events: proposals.flatMap(({ events = [] }) => events) }),
  };
}
