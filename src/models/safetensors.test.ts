import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { makeFolder } from "../testing/make-folder.js";
import { encodeSafetensors, openSafetensors } from "./safetensors.js";

const open = (bytes) => openSafetensors(join(makeFolder({ "model.safetensors": bytes }), "model.safetensors"));

function fileOf(header, body = new Uint16Array()) {
  const text = Buffer.from(typeof header === "string" ? header : JSON.stringify(header));
  return Buffer.concat(
    [BigUint64Array.of(BigInt(text.length)), text, body].map(
      (part) => new Uint8Array(part.buffer, part.byteOffset, part.byteLength),
    ),
  );
}

function readHalves(dtype, bits) {
  const header = { x: { dtype, shape: [bits.length], data_offsets: [0, 2 * bits.length] } };
  return [...open(fileOf(header, Uint16Array.from(bits))).read("x").data];
}

it("reads back what it wrote, including views and empty tensors", () => {
  const matrix = fc.tuple(fc.nat(3), fc.nat(3)).chain((dims) => {
    const length = dims[0] * dims[1] + 1;
    return fc.float32Array({ minLength: length, maxLength: length }).map((data) => ({ data: data.subarray(1), dims }));
  });
  const name = fc.string({ unit: "grapheme" }).map((text) => `layer.${text}`);
  const property = fc.property(fc.dictionary(name, matrix, { maxKeys: 4 }), (tensors) => {
    const bytes = encodeSafetensors(tensors);
    const file = open(bytes);
    expect(Object.fromEntries(file.names.map((stored) => [stored, file.read(stored)]))).toEqual(tensors);
    expect(Buffer.from(bytes).readUInt32LE() % 8).toBe(0);
  });
  fc.assert(property, { numRuns: 40 });
});

it("reads F16", () => {
  expect(readHalves("F16", [0x3c00, 0xc100, 0x7bff, 0x0400, 0x0001, 0x8000])).toEqual([
    1,
    -2.5,
    65504,
    2 ** -14,
    2 ** -24,
    -0,
  ]);
  expect(readHalves("F16", [0x7c00, 0xfc00, 0x7e00])).toEqual([Infinity, -Infinity, NaN]);
});

it("reads BF16", () => {
  expect(readHalves("BF16", [0x3f80, 0xc020, 0x0001, 0x8000, 0x7f80])).toEqual([1, -2.5, 2 ** -133, -0, Infinity]);
});

it("lists no metadata, and refuses another type only when it is read", () => {
  const file = open(
    fileOf({ __metadata__: { format: "pt" }, ids: { dtype: "I64", shape: [0], data_offsets: [0, 0] } }),
  );
  expect(file.names).toEqual(["ids"]);
  expect(() => file.read("ids")).toThrow("ids is I64. Use F32, F16 or BF16 weights.");
});

it("refuses a file that is cut short at any byte", () => {
  const bytes = encodeSafetensors({ x: { data: Float32Array.of(1, 2), dims: [2] } });
  for (let length = 0; length < bytes.length; length++) {
    expect(() => open(bytes.subarray(0, length)).read("x")).toThrow("is cut short, or is not a safetensors file.");
  }
});

it.each([
  ["a web page", Buffer.from("<!doctype html><title>Sign in</title>")],
  ["zeros", Buffer.alloc(64)],
  ["a header that is not JSON", fileOf("{not json")],
  ["a header that is not a table", fileOf("null")],
  ["an entry without offsets", fileOf({ x: { dtype: "F32", shape: [1] } })],
  [
    "a shape that disagrees with its bytes",
    fileOf({ x: { dtype: "F32", shape: [3], data_offsets: [0, 8] } }, new Uint16Array(4)),
  ],
])("refuses %s", (_, bytes) => {
  expect(() => open(bytes).read("x")).toThrow("is cut short, or is not a safetensors file. Fetch it again.");
});
