import protobuf from "protobufjs/minimal.js";
import { total } from "../../core/numbers.js";
import {
  ANY,
  type Attribute,
  type Block,
  inDependencyOrder,
  type Operation,
  type Shape,
  type Tensor,
} from "./tensor.js";

/** A protobuf message as its fields, by the numbers that onnx.proto gives them. */
type Message = readonly (readonly [field: number, value: number | { float: number } | string | Uint8Array | Message])[];

/** A file beside a model, for its large tensors. ONNX Runtime maps it into memory, where it would parse and copy the model's own. */
export interface WeightsFile {
  name: string;
  /** Its content, which emitting fills in. */
  chunks: Uint8Array[];
}

const ELEMENT_TYPES = { Float32Array: 1, Uint8Array: 2, Int8Array: 3, Int32Array: 6, BigInt64Array: 7 };
/** Weights that are kept apart start on a boundary at which every system can map a file. */
const PAGE = 1 << 16;
const IR_VERSION = 8;
const OPERATOR_SETS = { "": 17, "com.microsoft": 1 };

function write(writer: protobuf.Writer, message: Message): protobuf.Writer {
  for (const [field, value] of message) {
    const tag = (wireType: number): protobuf.Writer => writer.uint32((field << 3) | wireType);
    if (typeof value === "number") tag(0).int64(value);
    else if (typeof value === "string") tag(2).string(value);
    else if (value instanceof Uint8Array) tag(2).bytes(value);
    else if ("float" in value) tag(5).float(value.float);
    else write(tag(2).fork(), value).ldelim();
  }
  return writer;
}

function repeated(field: number, values: readonly Message[number][1][]): Message {
  return values.map((value) => [field, value]);
}

// oxfmt-ignore
function attributeMessage(name: string, value: Attribute): Message {
  if (typeof value === "number") return [[1, name], [3, value], [20, 2]];
  if (typeof value === "string") return [[1, name], [4, value], [20, 3]];
  if ("float" in value) return [[1, name], [2, value], [20, 1]];
  return [[1, name], ...repeated(8, value), [20, 7]];
}

// oxfmt-ignore
function nodeMessage({ operator, attributes }: Operation, inputs: string[], output: string): Message {
  const [type = "", domain = ""] = operator.split(":").reverse();
  const written = Object.entries(attributes).map(([name, value]) => attributeMessage(name, value));
  return [...repeated(1, inputs), [2, output], [4, type], ...repeated(5, written), [7, domain]];
}

// oxfmt-ignore
function initializerMessage(name: string, { data, dims }: Block, apart?: WeightsFile): Message {
  const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  const heading: Message = [...repeated(1, dims), [2, ELEMENT_TYPES[data[Symbol.toStringTag]]], [8, name]];
  if (!apart || bytes.length < PAGE) return [...heading, [9, bytes]];
  const place = { location: apart.name, offset: total(apart.chunks.map(({ length }) => length)), length: bytes.length };
  apart.chunks.push(bytes, new Uint8Array(-bytes.length & (PAGE - 1)));
  const entries = Object.entries(place).map(([key, value]): Message => [[1, key], [2, String(value)]]);
  return [...heading, ...repeated(13, entries), [14, 1]];
}

// oxfmt-ignore
function valueMessage(name: string, elementType: number, shape: Shape): Message {
  const dims = shape.map((size): Message => (size === ANY ? [] : [[1, size]]));
  return [[1, name], [2, [[1, [[1, elementType], [2, repeated(1, dims)]]]]]];
}

/** The bytes of an ONNX model that computes these float tensors. */
export function emitOnnx(outputs: Readonly<Record<string, Tensor>>, apart?: WeightsFile): Uint8Array {
  const names = new Map<Tensor | undefined, string>([[undefined, ""]]);
  const graph: Message[number][] = [[2, "adduce"]];
  // Inputs of one name are one input.
  const declared = new Set<string>();
  const addNode = (operation: Operation, name: string): void => {
    const inputs = operation.inputs.map((source) => names.get(source)!);
    graph.push([1, nodeMessage(operation, inputs, name)]);
  };
  for (const tensor of inDependencyOrder(Object.values(outputs))) {
    const name = tensor.kind === "input" ? tensor.name : `#${names.size}`;
    names.set(tensor, name);
    if (tensor.kind === "result") addNode(tensor.operation, name);
    else if (tensor.kind === "constant") graph.push([5, initializerMessage(name, tensor.block, apart)]);
    else if (!declared.has(name) && declared.add(name))
      graph.push([
        11,
        valueMessage(name, ELEMENT_TYPES[tensor.type === "int32" ? "Int32Array" : "Float32Array"], tensor.shape),
      ]);
  }
  for (const [name, tensor] of Object.entries(outputs)) {
    addNode({ operator: "Identity", inputs: [tensor], attributes: {} }, name);
    graph.push([12, valueMessage(name, ELEMENT_TYPES.Float32Array, tensor.shape)]);
  }
  // oxfmt-ignore
  const operatorSets = Object.entries(OPERATOR_SETS).map(([domain, version]): Message => [[1, domain], [2, version]]);
  return write(protobuf.Writer.create(), [[1, IR_VERSION], [7, graph], ...repeated(8, operatorSets)]).finish();
}
