import { decodeText } from "./decode-text.js";
import { failureOf } from "./read-result.js";
import { bytesOf, openSource, TEXT_LIMIT } from "./source.js";

/** The text of a file, a pipe or `-`, in any common encoding. Throws an `AdduceError` that names the path. */
export async function readText(path: string): Promise<string> {
  try {
    return decodeText(await bytesOf(await openSource(path), TEXT_LIMIT));
  } catch (error) {
    throw failureOf(path, error);
  }
}
