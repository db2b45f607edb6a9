export type Elements = Float32Array | Int32Array | BigInt64Array | Int8Array | Uint8Array;

/** Numbers in memory, row after row. */
export interface Block<Data extends Elements = Elements> {
  data: Data;
  dims: readonly number[];
}

export type Matrix = Block<Float32Array>;
export type Blocks = Record<string, Block>;

/** A size that is known only when the graph runs. It is never broadcast. */
export const ANY = -1;
export type Shape = readonly number[];

export type Attribute = number | { float: number } | readonly number[] | string;

/** Given the gradient of an operation's result, gives that of each input that has one. */
export type Backward = (gradient: Tensor) => readonly (Tensor | undefined)[];

export interface Operation {
  /** An ONNX operator, with its domain before a colon unless it is standard. */
  operator: string;
  inputs: readonly (Tensor | undefined)[];
  attributes: Readonly<Record<string, Attribute>>;
  backward?: Backward;
}

/** A value in a graph. Tensors only describe a computation; a `Session` runs it. */
export type Tensor = { readonly shape: Shape } & (
  | { kind: "input"; name: string; type: "float32" | "int32" }
  | { kind: "constant"; block: Block }
  | { kind: "result"; operation: Operation }
);

export function input(name: string, shape: Shape, type: "float32" | "int32" = "float32"): Tensor {
  return { kind: "input", name, shape, type };
}

export function constant(block: Block): Tensor {
  return { kind: "constant", block, shape: block.dims };
}

export function scalar(value: number): Tensor {
  return constant({ data: Float32Array.of(value), dims: [] });
}

/** The 64-bit list that ONNX takes for sizes and axes. */
export function integers(values: readonly number[]): Tensor {
  return constant({ data: BigInt64Array.from(values, BigInt), dims: [values.length] });
}

export function apply(
  operator: string,
  inputs: Operation["inputs"],
  shape: Shape,
  attributes: Operation["attributes"] = {},
  backward?: Backward,
): Tensor {
  return { kind: "result", shape, operation: { operator, inputs, attributes, backward } };
}

/** The tensors that `roots` depend on, each after its inputs. */
export function inDependencyOrder(roots: readonly Tensor[]): Tensor[] {
  const ordered = new Set<Tensor>();
  const pending = [...roots];
  while (pending.length > 0) {
    const tensor = pending.at(-1)!;
    const inputs = tensor.kind === "result" ? tensor.operation.inputs : [];
    const missing = inputs.find((source) => source && !ordered.has(source));
    if (missing) pending.push(missing);
    else ordered.add(pending.pop()!);
  }
  return [...ordered];
}

export function indices(values: ArrayLike<number>): Block<Int32Array> {
  return { data: Int32Array.from(values), dims: [values.length] };
}

export function zeros(...dims: number[]): Matrix {
  return { data: new Float32Array(dims.reduce((product, size) => product * size, 1)), dims };
}

/** A view of one row. */
export function rowOf(matrix: Matrix, row: number): Float32Array {
  const width = matrix.dims[1]!;
  return matrix.data.subarray(row * width, (row + 1) * width);
}

/** The rows of all the matrices, which have the given width. */
export function stackRows(parts: readonly ArrayLike<number>[], width: number): Matrix {
  const stacked = zeros(parts.reduce((total, part) => total + part.length, 0) / width, width);
  let offset = 0;
  for (const part of parts) {
    stacked.data.set(part, offset);
    offset += part.length;
  }
  return stacked;
}
