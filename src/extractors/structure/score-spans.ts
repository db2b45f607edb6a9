import { type Matrix, rowOf } from "../../models/graph/tensor.js";
import type { Layout, ScoredNode } from "./layout.js";
import { bucketOf, insideShare, type SpanParts } from "./span-head.js";

/** The most that a span's end, width and pairing can plausibly add. Past it, a span can only get worse as it grows. */
const MOST_GAIN = 12;

/** The spans of a window that score above `floor`. Its first word is in row `firstRow`, and is numbered 0. */
export function scoreSpans(
  parts: SpanParts<Matrix>,
  { types, widest }: Layout,
  firstRow: number,
  length: number,
  floor: number,
): ScoredNode[] {
  const found: ScoredNode[] = [];
  const [starts, ends, inside] = [parts.starts.data, parts.ends.data, parts.inside.data];
  for (let first = 0; first < length; first++) {
    const opening = rowOf(parts.opening, firstRow + first);
    for (let type = 0; type < types.length; type++) {
      let cell = (firstRow + first) * types.length + type;
      const start = starts[cell]!;
      let outside = 0;
      if (start + inside[cell]! < floor - MOST_GAIN) continue;
      for (let last = first; last < Math.min(length, first + widest); last++, cell += types.length) {
        outside += Math.log1p(Math.exp(-inside[cell]!));
        const running = start - outside * insideShare(last - first + 1);
        if (running < floor - MOST_GAIN) break;
        let score = running + ends[cell]!;
        if (score < floor - MOST_GAIN / 2) continue;
        const [closing, pairing] = [rowOf(parts.closing, firstRow + last), rowOf(parts.pairing, type)];
        score += rowOf(parts.widths, type)[bucketOf(last - first + 1)]!;
        for (let index = 0; index < pairing.length; index++)
          score += opening[index]! * closing[index]! * pairing[index]!;
        if (score > floor) found.push({ type, first, last, score });
      }
    }
  }
  return found;
}
