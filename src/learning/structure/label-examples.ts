import type { DocumentRecord } from "../../core/record.js";
import { EVENT_PREFIX, type Schema } from "../../core/schema.js";
import { toWordedText } from "../../extractors/structure/worded-text.js";
import type { Transformer } from "../../models/transformer/transformer.js";
import { inferTriggers } from "./infer-triggers.js";
import { type LabelledText, labelText } from "./label-text.js";
import { learnLayout } from "./learn-layout.js";

export interface LabelledExamples {
  /** With a trigger on every accepted event. */
  records: DocumentRecord[];
  texts: LabelledText[];
  layout: ReturnType<typeof learnLayout>;
}

/** The schema's entity and event types of which some example has an accepted finding, as the layout names them. */
function exemplifiedTypes(records: readonly DocumentRecord[], schema: Schema): string[] {
  const seen = new Set(
    records.flatMap(({ mentions = [], events = [] }) => [
      ...mentions.filter(({ verdict }) => verdict === "accepted").map(({ type }) => type),
      ...events.filter(({ verdict }) => verdict === "accepted").map(({ type }) => EVENT_PREFIX + type),
    ]),
  );
  return [...schema.entities.map(({ name }) => name), ...schema.events.map(({ name }) => EVENT_PREFIX + name)].filter(
    (type) => seen.has(type),
  );
}

export async function labelExamples(
  examples: readonly DocumentRecord[],
  schema: Schema,
  encoder: Transformer,
): Promise<LabelledExamples> {
  const records = examples.map((record) => ({
    ...record,
    events: (record.events ?? []).map((event) => ({ ...event })),
  }));
  const worded = [];
  // One at a time, so that each text's words are already known to the tokenizer for the next.
  for (const record of records) worded.push(await toWordedText(record, encoder));
  inferTriggers(records, worded, schema);
  const types = exemplifiedTypes(records, schema);
  const texts = worded.map((text, index) => labelText(records[index]!, text, types));
  return { records, texts, layout: learnLayout(texts, types, schema) };
}
