import { type Blocks, indices } from "../graph/tensor.js";
import type { Architecture } from "./architecture.js";
import type { Sequence } from "./tokenizer.js";

/** The inputs of a `TransformerGraph`, for these sequences laid end to end. */
export function sequenceFeeds({ firstPosition }: Architecture, sequences: readonly Sequence[]): Blocks {
  const columns = { ids: [] as number[], positions: [] as number[], segments: [] as number[], rows: [] as number[] };
  for (const { ids, secondSegment = Infinity, rows } of sequences) {
    for (const row of rows ?? ids.keys()) columns.rows.push(columns.ids.length + row);
    for (const [index, id] of ids.entries()) {
      columns.ids.push(id);
      columns.positions.push(firstPosition + index);
      columns.segments.push(Number(index >= secondSegment));
    }
  }
  return Object.fromEntries(Object.entries(columns).map(([name, values]) => [name, indices(values)]));
}
