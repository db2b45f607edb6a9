import iconv from "iconv-lite";
import { messageOf } from "../../core/errors.js";
import { decodeText, encodingOf } from "./decode-text.js";
import { failureOf } from "./read-result.js";
import { MEGABYTE, openSource, TEXT_LIMIT, type Source } from "./source.js";

export type JsonLine = { line: number; value: unknown } | { line: number; error: string };

const LINE_FEED = 0x0a;

/** The values in a JSON Lines file, one in memory at a time. Throws an `AdduceError` if the file itself cannot be read. */
export async function* readJsonLines(path: string): AsyncGenerator<JsonLine> {
  let source: Source | undefined;
  try {
    source = await openSource(path);
    yield* jsonLinesOf(source);
  } catch (error) {
    throw failureOf(path, error);
  } finally {
    source?.close();
  }
}

export async function* jsonLinesOf(source: Source): AsyncGenerator<JsonLine> {
  let line = 0;
  for await (const bytes of linesOf(narrowed(source))) {
    line++;
    if (!bytes) {
      yield { line, error: `the line is longer than the limit of ${TEXT_LIMIT / MEGABYTE} MB` };
      continue;
    }
    const text = decodeText(bytes);
    if (text.trim()) yield { line, ...parseJson(text) };
  }
}

export function parseJson(text: string): { value: unknown } | { error: string } {
  try {
    return { value: JSON.parse(text) as unknown };
  } catch (error) {
    return { error: `not valid JSON (${messageOf(error).replace(/[\s\p{Cc}]+/gu, " ")})` };
  }
}

/** The bytes in an encoding where a line feed is one byte: UTF-16 and UTF-32 become UTF-8. */
async function* narrowed({ head, chunks }: Source): AsyncGenerator<Buffer> {
  const encoding = encodingOf(head);
  if (!/^UTF-(16|32)/.test(encoding)) return yield* chunks;
  const decoder = iconv.getDecoder(encoding);
  const encoder = iconv.getEncoder("UTF-8");
  for await (const chunk of chunks) yield Buffer.from(encoder.write(decoder.write(chunk)));
}

/** Gives `undefined` for a line past the limit, and does not hold it. */
async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer | undefined> {
  let parts: Buffer[] = [];
  let length = 0;
  const add = (part: Buffer): void => {
    length += part.length;
    if (length <= TEXT_LIMIT) parts.push(part);
  };
  const take = (): Buffer | undefined => {
    const line = length <= TEXT_LIMIT ? Buffer.concat(parts) : undefined;
    parts = [];
    length = 0;
    return line;
  };
  for await (const chunk of chunks) {
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, start)) {
      add(chunk.subarray(start, end));
      yield take();
      start = end + 1;
    }
    add(chunk.subarray(start));
  }
  yield take();
}
