import { packRuns } from "../../core/lists.js";
import { shuffled } from "../../core/random.js";
import type { ParameterValues } from "../../models/graph/parameters.js";

export interface TrainingContext {
  random: () => number;
  threads: number;
  /** The share of the whole that has just been done. The shares add up to 1. */
  onAdvance?: (share: number) => void;
}

export interface Training<Item> extends Omit<TrainingContext, "threads"> {
  items: readonly Item[];
  /** Learns from one batch. `pace` is the share of the full learning rate to use. */
  step(batch: Item[], pace: number): Promise<void> | void;
  batchSize: number;
  sizeOf?: (item: Item) => number;
  passes: number;
  /** With this, training stops once the held-out loss no longer falls, and the parameters go back to their best pass. */
  earlyStopping?: { parameters: ParameterValues; loss: () => Promise<number> };
}

const WARM_UP = 0.05;
/** Passes without a lower loss before training stops. */
const PATIENCE = 5;

/** The one training loop: shuffled batches, at a pace that warms up and then falls to nothing. */
export async function train<Item>(training: Training<Item>): Promise<void> {
  const { items, passes, earlyStopping, onAdvance } = training;
  let best: { loss: number; pass: number; parameters: ParameterValues } | undefined;
  let pass = 0;
  for (; pass < passes && pass <= (best?.pass ?? pass) + PATIENCE; pass++) {
    const batches = packRuns(shuffled(items, training.random), training.batchSize, training.sizeOf);
    for (const [index, batch] of batches.entries()) {
      const done = (pass + (index + 0.5) / batches.length) / passes;
      await training.step(batch, Math.min(done / WARM_UP, (1 - done) / (1 - WARM_UP)));
      onAdvance?.(1 / passes / batches.length);
    }
    if (!earlyStopping) continue;
    const loss = await earlyStopping.loss();
    if (!best || loss < best.loss) best = { loss, pass, parameters: structuredClone(earlyStopping.parameters) };
  }
  onAdvance?.(items.length === 0 ? 1 : 1 - pass / passes);
  if (earlyStopping && best) Object.assign(earlyStopping.parameters, best.parameters);
}
