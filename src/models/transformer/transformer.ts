import { packRuns } from "../../core/lists.js";
import type { OnProgress } from "../../core/progress.js";
import { shareSession } from "../graph/session.js";
import type { Blocks, Matrix } from "../graph/tensor.js";
import { fetchCheckpoint } from "../hub/fetch-checkpoint.js";
import { type Remote, remote } from "../workers/pool.js";
import type { Service, ServiceInstance } from "../workers/service.js";
import { type Architecture, readArchitecture } from "./architecture.js";
import type { Recipe } from "./compile-transformer.js";
import { graphFile } from "./graph-file.js";
import { sequenceFeeds } from "./sequence-feeds.js";
import { type Sequence, Tokenizer } from "./tokenizer.js";

export type Outputs = Record<string, Matrix>;

/** What a worker needs in order to run a transformer. */
export interface Compiled {
  file: string;
  architecture: Architecture;
  /** Inputs that are the same for every sequence. */
  feeds?: Blocks;
  wanted?: string[];
}

/** Enough work that the message costs little, and little enough that a page still keeps every worker busy. */
export const TOKENS_PER_CALL = 400;

const runner = {
  module: "models/transformer/transformer.js",
  async open(
    { file, architecture, feeds, wanted }: Compiled,
    threads: number,
  ): Promise<ServiceInstance<Sequence[], Outputs[]>> {
    const session = await shareSession(file, threads);
    return {
      async call(sequences) {
        const outputs: Outputs[] = [];
        for (const sequence of sequences)
          outputs.push(await session.run({ ...feeds, ...sequenceFeeds(architecture, [sequence]) }, wanted));
        return outputs;
      },
      close: () => session.release(),
    };
  },
} satisfies Service<Compiled, Sequence[], Outputs[]>;
export default runner;

export async function fetchRecipe(model: string, head: Recipe["head"], onProgress?: OnProgress): Promise<Recipe> {
  const checkpoint = await fetchCheckpoint(model, { onProgress });
  return { checkpoint, architecture: readArchitecture(checkpoint), head };
}

/** A compiled checkpoint with its tokenizer. A sequence's outputs never depend on what else is being read. */
export class Transformer {
  private constructor(
    readonly recipe: Recipe,
    readonly compiled: Compiled,
    readonly tokenizer: Tokenizer,
    private readonly workers: Remote<Sequence[], Outputs[]> = remote(runner, compiled),
  ) {}

  /** `keep` says whether the compiled graph goes into the cache. */
  static async open(recipe: Recipe, onProgress?: OnProgress, keep = true): Promise<Transformer> {
    const compiled = { file: await graphFile(recipe, keep, onProgress), architecture: recipe.architecture };
    const workers = remote(runner, compiled);
    workers.warm();
    return new Transformer(recipe, compiled, await Tokenizer.open(recipe.checkpoint), workers);
  }

  /** The same model with some inputs fixed, giving only the wanted outputs. It is released on its own. */
  with(feeds: Blocks, wanted: string[]): Transformer {
    return new Transformer(this.recipe, { ...this.compiled, feeds, wanted }, this.tokenizer);
  }

  async run(sequences: readonly Sequence[]): Promise<Outputs[]> {
    const calls = packRuns(sequences, TOKENS_PER_CALL, ({ ids }) => ids.length);
    return (await Promise.all(calls.map((call) => this.workers.call(call)))).flat();
  }

  /** Runs every sequence of every group, and keeps the groups. */
  async runGroups(groups: readonly (readonly Sequence[])[]): Promise<Outputs[][]> {
    const outputs = await this.run(groups.flat());
    let next = 0;
    return groups.map(({ length }) => outputs.slice(next, (next += length)));
  }

  release(): void {
    this.workers.release();
  }
}
