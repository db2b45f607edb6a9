import { isUtf8 } from "node:buffer";
import chardet from "chardet";
import iconv from "iconv-lite";

/**
 * Valid UTF-8 is taken as such, since chardet prefers a Western code page for English with one curly quote or emoji.
 * A zero among the first two bytes marks UTF-16 without a byte order mark, which can also be valid UTF-8.
 */
export function encodingOf(bytes: Buffer): string {
  return isUtf8(bytes) && !bytes.subarray(0, 2).includes(0) ? "UTF-8" : (chardet.detect(bytes) ?? "UTF-8");
}

/** Drops a byte order mark, and changes nothing else. */
export function decodeText(bytes: Buffer): string {
  return iconv.decode(bytes, encodingOf(bytes));
}
