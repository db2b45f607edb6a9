import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import * as z from "zod";
import { AdduceError } from "../core/errors.js";
import type { Matrix } from "./graph/tensor.js";

const size = z.int().nonnegative();
const entryShape = z.object({ dtype: z.string(), shape: z.array(size), data_offsets: z.tuple([size, size]) });
type Entry = z.infer<typeof entryShape>;

/** Tensors in a file, each read when it is asked for, so that a checkpoint is never in memory whole. */
export interface TensorFile {
  names: string[];
  read(name: string): Matrix;
}

const LENGTH_BYTES = 8;

function fromHalf(bits: number): number {
  const exponent = (bits >> 10) & 0x1f;
  const fraction = bits & 0x3ff;
  if (exponent === 0x1f) return fraction ? NaN : bits & 0x8000 ? -Infinity : Infinity;
  const magnitude = exponent === 0 ? fraction * 2 ** -24 : (fraction + 0x400) * 2 ** (exponent - 25);
  return bits & 0x8000 ? -magnitude : magnitude;
}

const TYPES: Record<string, { bytes: number; decode(buffer: ArrayBuffer): Float32Array }> = {
  F32: { bytes: 4, decode: (buffer) => new Float32Array(buffer) },
  F16: {
    bytes: 2,
    decode(buffer) {
      const table = Float32Array.from({ length: 1 << 16 }, (_, bits) => fromHalf(bits));
      return new Float32Array(new Uint16Array(buffer)).map((bits) => table[bits]!);
    },
  },
  BF16: {
    bytes: 2,
    decode: (buffer) => new Float32Array(new Uint32Array(new Uint16Array(buffer)).map((bits) => bits << 16).buffer),
  },
};

function damaged(path: string, cause?: unknown): AdduceError {
  const message = `${path} is cut short, or is not a safetensors file. Fetch it again.`;
  return new AdduceError("model-unsupported", message, { cause });
}

function readBytes(path: string, start: number, length: number): ArrayBuffer {
  const file = openSync(path, "r");
  try {
    if (start + length > fstatSync(file).size) throw damaged(path);
    const bytes = new Uint8Array(length);
    readSync(file, bytes, 0, length, start);
    return bytes.buffer;
  } finally {
    closeSync(file);
  }
}

function parseHeader(path: string, bytes: ArrayBuffer): Record<string, Entry> {
  try {
    const { __metadata__: _, ...entries } = JSON.parse(Buffer.from(bytes).toString()) as Record<string, unknown>;
    return z.record(z.string(), entryShape).parse(entries);
  } catch (cause) {
    throw damaged(path, cause);
  }
}

export function openSafetensors(path: string): TensorFile {
  const headerLength = Number(new DataView(readBytes(path, 0, LENGTH_BYTES)).getBigUint64(0, true));
  const header = parseHeader(path, readBytes(path, LENGTH_BYTES, headerLength));
  return {
    names: Object.keys(header),
    read(name) {
      const { dtype, shape, data_offsets: offsets } = header[name]!;
      const type = TYPES[dtype];
      if (!type)
        throw new AdduceError("model-unsupported", `${path}: ${name} is ${dtype}. Use F32, F16 or BF16 weights.`);
      const length = shape.reduce((product, count) => product * count, type.bytes);
      if (offsets[1] - offsets[0] !== length) throw damaged(path);
      return { data: type.decode(readBytes(path, LENGTH_BYTES + headerLength + offsets[0], length)), dims: shape };
    },
  };
}

export function encodeSafetensors(tensors: Readonly<Record<string, Matrix>>): Uint8Array {
  let offset = 0;
  const entries = Object.entries(tensors).map(([name, { data, dims }]): [string, Entry] => [
    name,
    { dtype: "F32", shape: [...dims], data_offsets: [offset, (offset += data.byteLength)] },
  ]);
  const header = Buffer.from(JSON.stringify(Object.fromEntries(entries)));
  const padding = Buffer.alloc(-header.length & 7, " ");
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeBigUInt64LE(BigInt(header.length + padding.length));
  const bodies = Object.values(tensors).map(
    ({ data }) => new Uint8Array(data.buffer, data.byteOffset, data.byteLength),
  );
  return Buffer.concat([length, header, padding, ...bodies]);
}
