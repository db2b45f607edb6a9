import type { Schema } from "../core/schema.js";
import type { Proposals, Structure } from "../extractors/extractor.js";
import type { Reading } from "../extractors/reading.js";

export function rankStructure(
  _reading: Reading,
  _schema: Schema,
  _proposals: readonly Proposals[],
): Partial<Structure> {
  return {};
}
