import type { ParameterValues } from "../../models/graph/parameters.js";

const MOMENTUM = 0.9;
const SQUARE_MOMENTUM = 0.99;
const EPSILON = 1e-8;

/** Updates in place: in a graph, the parameters and both moments would be copied out of ONNX Runtime at every step. */
export class AdamW {
  private readonly moments = new Map<string, { first: Float32Array; second: Float32Array }>();
  private steps = 0;

  constructor(
    private readonly parameters: ParameterValues,
    private readonly rateOf: (name: string) => number,
    private readonly weightDecay: number,
  ) {
    for (const [name, { data }] of Object.entries(parameters)) {
      this.moments.set(name, { first: new Float32Array(data.length), second: new Float32Array(data.length) });
    }
  }

  step(gradients: ParameterValues, pace: number): void {
    this.steps++;
    const correction = Math.sqrt(1 - SQUARE_MOMENTUM ** this.steps) / (1 - MOMENTUM ** this.steps);
    for (const [name, { data: gradient }] of Object.entries(gradients)) {
      const { data, dims } = this.parameters[name]!;
      const { first, second } = this.moments.get(name)!;
      const rate = pace * this.rateOf(name);
      const kept = dims.length > 1 ? 1 - rate * this.weightDecay : 1;
      update(data, gradient, first, second, rate * correction, kept);
    }
  }
}

function update(
  values: Float32Array,
  gradient: Float32Array,
  first: Float32Array,
  second: Float32Array,
  rate: number,
  kept: number,
): void {
  for (let index = 0; index < values.length; index++) {
    const slope = gradient[index]!;
    // The tiny constants keep idle moments from decaying into subnormal numbers, which are many times slower.
    const mean = (first[index] = MOMENTUM * first[index]! + (1 - MOMENTUM) * slope + 1e-30);
    const square = (second[index] = SQUARE_MOMENTUM * second[index]! + (1 - SQUARE_MOMENTUM) * slope * slope + 1e-30);
    values[index] = values[index]! * kept - (rate * mean) / (Math.sqrt(square) + EPSILON);
  }
}
