import { add, matmul, multiply } from "./ops.js";
import { ANY, constant, input, type Matrix, type Tensor, zeros } from "./tensor.js";

export type ParameterValues = Record<string, Matrix>;

/** How a parameter starts out: uniform noise of this deviation around a mean. */
export interface Start {
  mean?: number;
  deviation?: number;
}

/** Gives a head its parameters, so that one description of it serves both to train and to run. */
export interface Parameters {
  get(name: string, dims: number[], start?: Start): Tensor;
  /** Drops a share of the values in training. `rows` names the input that has as many rows as `x`. */
  dropout(x: Tensor, rate: number, rows: string, unit?: "value" | "row"): Tensor;
}

export function fixedParameters(values: ParameterValues): Parameters {
  return { get: (name) => constant(values[name]!), dropout: (x) => x };
}

/** Parameters as inputs of the graph, made as they are asked for. */
export class TrainedParameters implements Parameters {
  readonly tensors = new Map<string, Tensor>();
  readonly masks: { name: string; rate: number; rows: string; width: number }[] = [];

  constructor(
    private readonly random: () => number,
    readonly values: ParameterValues = {},
  ) {}

  get(name: string, dims: number[], { mean = 0, deviation = 0 }: Start = {}): Tensor {
    this.values[name] ??= {
      data: zeros(...dims).data.map(() => mean + (this.random() * 2 - 1) * Math.sqrt(3) * deviation),
      dims,
    };
    if (!this.tensors.has(name)) this.tensors.set(name, input(name, dims));
    return this.tensors.get(name)!;
  }

  dropout(x: Tensor, rate: number, rows: string, unit = "value"): Tensor {
    if (rate === 0) return x;
    const mask = { name: `mask${this.masks.length}`, rate, rows, width: unit === "row" ? 1 : x.shape[1]! };
    this.masks.push(mask);
    return multiply(x, input(mask.name, [ANY, mask.width]));
  }
}

/** The same parameters with dropout off, to measure a model while it trains. */
export function withoutDropout(parameters: Parameters): Parameters {
  return { get: (...request) => parameters.get(...request), dropout: (x) => x };
}

/** A linear layer. `gain` scales its starting weights, and `bias` is its starting bias. */
export function dense(
  parameters: Parameters,
  name: string,
  x: Tensor,
  width: number,
  { gain = 0.6, bias = 0 } = {},
): Tensor {
  const inputs = x.shape[1]!;
  const weight = parameters.get(`${name}.weight`, [inputs, width], { deviation: gain / Math.sqrt(inputs) });
  return add(matmul(x, weight), parameters.get(`${name}.bias`, [width], { mean: bias }));
}
