import { range } from "#src/core/lists";
import { emitOnnx } from "#src/models/graph/emit-onnx";
import { gatherRows, gelu, normalize, reshape } from "#src/models/graph/ops";
import { openSession } from "#src/models/graph/session";
import { ANY, apply, type Blocks, constant, indices, input } from "#src/models/graph/tensor";
import type { Architecture } from "#src/models/transformer/architecture";
import type { Recipe } from "#src/models/transformer/compile-transformer";
import { sequenceFeeds } from "#src/models/transformer/sequence-feeds";
import { type Arithmetic, TransformerGraph } from "#src/models/transformer/transformer-graph";
import { openWeights, type Weights } from "#src/models/transformer/weights";
import { remote, stopIdleWorkers } from "#src/models/workers/pool";
import type { Service, ServiceInstance } from "#src/models/workers/service";
import { type Batch, PADDING_ID, robertaBase } from "./batches.js";

const INT64 = 7;

/** fp32 with fused attention over a padded batch, as the runtime's own optimiser would leave an exported model. */
function batchArithmetic({ heads, width }: Architecture, weights: Weights): Arithmetic {
  const sizes = apply("Cast", [input("sizes", [3], "int32")], [3], { to: INT64 });
  const lengths = input("lengths", [ANY], "int32");
  return {
    normalize,
    gelu,
    embed: (table, ids) => gatherRows(constant(table), ids),
    linear: (x, names) =>
      names.map((name) => {
        const [weight, bias] = ["weight", "bias"].map((part) => constant(weights.read(`${name}.${part}`)));
        return apply("Gemm", [x, weight, bias], [ANY, bias!.shape[0]!], { transB: 1 });
      }),
    attend(...parts) {
      const shape = [ANY, ANY, width];
      const batched = parts.map((part) => apply("Reshape", [part, sizes], shape));
      return reshape(
        apply("com.microsoft:MultiHeadAttention", [...batched, undefined, lengths], shape, { num_heads: heads }),
        [ANY, width],
      );
    },
  };
}

function feedsOf(architecture: Architecture, batch: Batch): Blocks {
  const longest = batch.at(-1)!.length;
  const padded = batch.map((ids) => ({ ids: range(longest).map((index) => ids[index] ?? PADDING_ID) }));
  return {
    ...sequenceFeeds(architecture, padded),
    sizes: indices([batch.length, longest, architecture.width]),
    lengths: indices(batch.map(({ length }) => length)),
  };
}

const service = {
  module: import.meta.url,
  async open({ checkpoint, architecture }: Recipe, threads: number): Promise<ServiceInstance<Batch, object>> {
    const weights = openWeights(checkpoint, architecture);
    const tokens = new TransformerGraph(architecture, weights, batchArithmetic(architecture, weights)).tokens();
    const session = await openSession(emitOnnx({ tokens }), threads);
    return {
      call: (batch) => session.run(feedsOf(architecture, batch), []),
      close: () => session.release(),
    };
  },
} satisfies Service<Recipe, Batch, object>;
export default service;

/**
 * Loads the model and runs it once. `time` then gives the seconds of one pass on all cores. Batches are shared out
 * among processes, which is faster than sharing each batch among threads.
 */
export async function openOnnxPass(batches: readonly Batch[]): Promise<{ time(): Promise<number>; release(): void }> {
  const workers = remote(service, await robertaBase());
  async function time(): Promise<number> {
    const start = performance.now();
    // With the longest first, the processes finish together.
    await Promise.all(batches.toReversed().map((batch) => workers.call(batch)));
    return (performance.now() - start) / 1000;
  }
  await time();
  return {
    time,
    release() {
      workers.release();
      stopIdleWorkers();
    },
  };
}
