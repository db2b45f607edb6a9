import { AdduceError } from "../core/errors.js";
import type { Document } from "../core/record.js";

/** In characters. A document's findings are all in memory at once, and longer ones could fill Node's heap. */
const LIMITS = { variables: 20_000_000, structure: 3_000_000 };

export function checkLength({ id, text }: Document, work: keyof typeof LIMITS): void {
  if (text.length <= LIMITS[work]) return;
  const [length, limit] = [text.length, LIMITS[work]].map((count) => count.toLocaleString("en"));
  throw new AdduceError(
    "input-too-large",
    `${id}: ${length} characters is over the limit of ${limit} for this schema. Split it into parts.`,
  );
}
