import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { AdduceError } from "../../core/errors.js";

export const STANDARD_INPUT = "-";
export const MEGABYTE = 2 ** 20;
/** The most that one text, JSON file or line of records may hold. */
export const TEXT_LIMIT = 100 * MEGABYTE;

const HEAD_BYTES = 1024;

/** Bytes that can be read only once, as a pipe's can, with a look at their start. */
export interface Source {
  path: string;
  /** 0 for a pipe. */
  size: number;
  head: Buffer;
  /** All the bytes, the head included. */
  chunks: AsyncIterable<Buffer>;
  close: () => void;
}

export async function openSource(path: string): Promise<Source> {
  const size = path === STANDARD_INPUT ? 0 : (await stat(path)).size;
  // /dev/stdin cannot be opened when it is a socket, which is what a parent Node process provides.
  const stream = path === STANDARD_INPUT || path === "/dev/stdin" ? process.stdin : createReadStream(path);
  const rest: AsyncIterableIterator<Buffer> = stream[Symbol.asyncIterator]();

  let first = Buffer.alloc(0);
  while (first.length < HEAD_BYTES && !stream.destroyed) {
    const next = await rest.next();
    if (next.done) break;
    first = Buffer.concat([first, next.value]);
  }
  async function* chunks(): AsyncGenerator<Buffer> {
    yield first;
    if (!stream.readableEnded) yield* rest;
  }
  return { path, size, head: first.subarray(0, HEAD_BYTES), chunks: chunks(), close: () => stream.destroy() };
}

/** All of a source. A file past the limit is refused unread, and a pipe as soon as it gets there. */
export async function bytesOf({ path, size, chunks, close }: Source, limit: number): Promise<Buffer> {
  const parts: Buffer[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    length += chunk.length;
    if (Math.max(size, length) > limit) {
      close();
      const message = `${path}: larger than the limit of ${limit / MEGABYTE} MB. Split it into smaller files.`;
      throw new AdduceError("input-too-large", message);
    }
    parts.push(chunk);
  }
  return Buffer.concat(parts);
}
