import { packRuns } from "../../core/lists.js";
import { dot } from "../../core/numbers.js";
import { rowOf, zeros } from "../graph/tensor.js";
import type { Outputs, Transformer } from "../transformer/transformer.js";

export interface Embedded {
  ids: number[];
  /** A unit vector. A text that is longer than the model's context gets the mean over its windows. */
  vector: Float32Array;
  /** For each probe, the cosine of the closest token. */
  matches: Float32Array;
}

export function unitVector(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((value) => value / length);
}

/** Embeds texts, and compares each of their tokens with some fixed token vectors, the probes. */
export class Embedder {
  private readonly model: Transformer;

  constructor(model: Transformer, probes: readonly Float32Array[] = [], wanted = ["embedding", "matches"]) {
    const columns = zeros(model.recipe.architecture.width, Math.max(probes.length, 1));
    for (const [probe, vector] of probes.entries())
      vector.forEach((value, row) => (rowOf(columns, row)[probe] = value));
    this.model = model.with({ probes: columns }, wanted);
  }

  /** Each text with a unit vector for each of its tokens, to use as probes. */
  static async tokensOf(
    model: Transformer,
    texts: readonly string[],
  ): Promise<(Embedded & { units: Float32Array[] })[]> {
    const embedder = new Embedder(model, [], ["embedding", "matches", "units"]);
    const read = await embedder.read(texts).finally(() => embedder.release());
    return read.map(({ windows, ...embedded }) => ({
      ...embedded,
      units: windows.flatMap(({ units }) =>
        Array.from({ length: units!.dims[0]! - 2 }, (_, token) => rowOf(units!, token + 1)),
      ),
    }));
  }

  async embed(texts: readonly string[]): Promise<Embedded[]> {
    return (await this.read(texts)).map(({ ids, vector, matches }) => ({ ids, vector, matches }));
  }

  release(): void {
    this.model.release();
  }

  private async read(texts: readonly string[]): Promise<(Embedded & { windows: Outputs[] })[]> {
    const { tokenizer, recipe } = this.model;
    const ids = await tokenizer.encode(texts);
    const sequences = ids.map((all) =>
      (all.length > 0 ? packRuns(all, recipe.architecture.context - 2) : [[]]).map((window) =>
        tokenizer.single(window),
      ),
    );
    return (await this.model.runGroups(sequences)).map((windows, index) => {
      const combine = (name: string, merge: (a: number, b: number) => number): Float32Array =>
        windows
          .map((outputs) => outputs[name]!.data)
          .reduce((a, b) => a.map((value, column) => merge(value, b[column]!)));
      return {
        ids: ids[index]!,
        vector: unitVector(combine("embedding", (a, b) => a + b)),
        matches: combine("matches", Math.max),
        windows,
      };
    });
  }
}
