import { add, average, concatColumns, gelu, scale, shiftRows } from "../../models/graph/ops.js";
import { dense, type Parameters } from "../../models/graph/parameters.js";
import type { Tensor } from "../../models/graph/tensor.js";
import type { Layout } from "./layout.js";

/**
 * The parts of a span's score for a type: starts + ends + a term for its width + the log-probabilities that its words are
 * inside such a span + the sum of opening × closing × pairing.
 */
export type SpanParts<T> = Record<"starts" | "ends" | "inside" | "opening" | "closing" | "pairing" | "widths", T>;

const HIDDEN = 192;
const RANK = 16;
const DROPOUT = { vectors: 0.4, hidden: 0.1 };
const WIDTH_BOUNDS = [1, 2, 3, 4, 6, 9, 14, 22, 36];
/** Almost no word starts, ends or lies in a span of a given type. */
const RARE = { gain: 0.1, bias: -4 };

export const WIDTH_BUCKETS = WIDTH_BOUNDS.length + 1;

/** The weight of each word's say in a span. At full weight, a little doubt about each of many words would sink a long one. */
export function insideShare(length: number): number {
  return 1 / Math.sqrt(length);
}

export function bucketOf(value: number, bounds: readonly number[] = WIDTH_BOUNDS): number {
  let bucket = 0;
  while (bucket < bounds.length && value > bounds[bucket]!) bucket++;
  return bucket;
}

/** `vectors` has a row for each word, and `rows` names an input that has as many. */
export function spanHead(parameters: Parameters, vectors: Tensor, rows: string, { types }: Layout): SpanParts<Tensor> {
  const words = gelu(dense(parameters, "span.words", parameters.dropout(vectors, DROPOUT.vectors, rows), HIDDEN));
  const dropped = parameters.dropout(words, DROPOUT.hidden, rows);
  const context = gelu(
    dense(parameters, "span.context", concatColumns([shiftRows(dropped, 1), dropped, shiftRows(dropped, -1)]), HIDDEN),
  );
  const hidden = parameters.dropout(add(words, context), DROPOUT.hidden, rows);
  return {
    starts: dense(parameters, "span.starts", hidden, types.length, RARE),
    ends: dense(parameters, "span.ends", hidden, types.length, RARE),
    inside: dense(parameters, "span.inside", hidden, types.length, RARE),
    opening: dense(parameters, "span.opening", hidden, RANK),
    closing: dense(parameters, "span.closing", hidden, RANK),
    pairing: parameters.get("span.pairing", [types.length, RANK], { deviation: 0.1 }),
    widths: parameters.get("span.widths", [types.length, WIDTH_BUCKETS]),
  };
}

/** One head whose scores are the mean of several. */
export function averageSpanHeads(heads: readonly SpanParts<Tensor>[]): SpanParts<Tensor> {
  const all = (part: keyof SpanParts<Tensor>): Tensor[] => heads.map((head) => head[part]);
  return {
    starts: average(all("starts")),
    ends: average(all("ends")),
    inside: average(all("inside")),
    widths: average(all("widths")),
    opening: concatColumns(all("opening")),
    closing: concatColumns(all("closing")),
    pairing: scale(concatColumns(all("pairing")), 1 / heads.length),
  };
}
