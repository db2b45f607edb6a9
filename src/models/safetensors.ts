import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { AdduceError } from "../core/errors.js";
import type { Matrix } from "./graph/tensor.js";

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

/** Tensors in a file, each read when it is asked for, so that a checkpoint is never in memory whole. */
export interface TensorFile {
  names: string[];
  read(name: string): Matrix;
}

const LENGTH_BYTES = 8;

function fromHalf(bits: number): number {
  const exponent = (bits >> 10) & 0x1f;
  const fraction = bits & 0x3ff;
  const magnitude = exponent === 0 ? fraction * 2 ** -24 : (fraction + 0x400) * 2 ** (exponent - 25);
  return bits & 0x8000 ? -magnitude : magnitude;
}

const DECODERS: Record<string, (bytes: ArrayBuffer) => Float32Array> = {
  F32: (bytes) => new Float32Array(bytes),
  F16: (bytes) => {
    const table = Float32Array.from({ length: 1 << 16 }, (_, bits) => fromHalf(bits));
    return new Float32Array(new Uint16Array(bytes)).map((bits) => table[bits]!);
  },
  BF16: (bytes) => new Float32Array(new Uint32Array(new Uint16Array(bytes)).map((bits) => bits << 16).buffer),
};

function readBytes(path: string, start: number, length: number): ArrayBuffer {
  const file = openSync(path, "r");
  try {
    if (start + length > fstatSync(file).size) {
      throw new AdduceError("model-unsupported", `${path} is cut short, or is not a safetensors file. Fetch it again.`);
    }
    const bytes = new Uint8Array(length);
    readSync(file, bytes, 0, length, start);
    return bytes.buffer;
  } finally {
    closeSync(file);
  }
}

export function openSafetensors(path: string): TensorFile {
  const headerLength = Number(new DataView(readBytes(path, 0, LENGTH_BYTES)).getBigUint64(0, true));
  const header = JSON.parse(Buffer.from(readBytes(path, LENGTH_BYTES, headerLength)).toString()) as Record<
    string,
    Entry
  >;
  return {
    names: Object.keys(header).filter((name) => name !== "__metadata__"),
    read(name) {
      const {
        dtype,
        shape,
        data_offsets: [start, end],
      } = header[name]!;
      const decode = DECODERS[dtype];
      if (!decode)
        throw new AdduceError("model-unsupported", `${path}: ${name} is ${dtype}. Use F32, F16 or BF16 weights.`);
      return { data: decode(readBytes(path, LENGTH_BYTES + headerLength + start, end - start)), dims: shape };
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
