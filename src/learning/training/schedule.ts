/** The fewest steps in which a head settles, however little there is to learn from. */
const LEAST_STEPS = 120;
const MOST_PASSES = 60;

/**
 * How to go through `size` units of examples. `usual` suits a few hundred sentences: with less, batches shrink and passes
 * grow; with more, passes fall, so that time grows more slowly than the examples.
 */
export function scheduleFor(
  size: number,
  usual: { size: number; batchSize: number; passes: number },
): { batchSize: number; passes: number } {
  const passes = Math.min(MOST_PASSES, Math.max(4, Math.round(usual.passes * (usual.size / size) ** 0.35)));
  return { passes, batchSize: Math.max(1, Math.min(usual.batchSize, (size * passes) / LEAST_STEPS)) };
}
