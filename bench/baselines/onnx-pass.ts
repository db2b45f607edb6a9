import { range } from "#src/core/lists";
import { emitOnnx } from "#src/models/graph/emit-onnx";
import { gatherRows, gelu, normalize, reshape } from "#src/models/graph/ops";
import { openSession, type Session } from "#src/models/graph/session";
import { ANY, apply, type Blocks, constant, indices, input } from "#src/models/graph/tensor";
import type { Architecture } from "#src/models/transformer/architecture";
import { sequenceFeeds } from "#src/models/transformer/sequence-feeds";
import { type Arithmetic, TransformerGraph } from "#src/models/transformer/transformer-graph";
import { openWeights, type Weights } from "#src/models/transformer/weights";
import { allCores } from "#src/models/workers/pool";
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

async function secondsOf(session: Session, feeds: readonly Blocks[]): Promise<number> {
  await session.run(feeds[0]!);
  const start = performance.now();
  for (const batch of feeds) await session.run(batch);
  return (performance.now() - start) / 1000;
}

/** Loads the model on all cores. `time` gives the seconds of one pass, after a batch to warm up. */
export async function openOnnxPass(
  batches: readonly Batch[],
): Promise<{ time(): Promise<number>; release(): Promise<void> }> {
  const { checkpoint, architecture } = await robertaBase();
  const weights = openWeights(checkpoint, architecture);
  const tokens = new TransformerGraph(architecture, weights, batchArithmetic(architecture, weights)).tokens();
  const session = await openSession(emitOnnx({ tokens }), allCores());
  const feeds = batches.map((batch) => feedsOf(architecture, batch));
  return { time: () => secondsOf(session, feeds), release: () => session.release() };
}
