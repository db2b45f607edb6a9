import { dot, logit, sigmoid } from "../../core/numbers.js";
import { seededRandom } from "../../core/random.js";
import { type Linear, type Row, scoreRow } from "../../extractors/learnt/linear.js";
import { train } from "./train.js";

export interface Sample {
  row: Row;
  isPositive: boolean;
  weight?: number;
  /** Log-odds that the model adds to, rather than learns. */
  offset?: number;
}

export interface LinearSettings {
  sparseSize: number;
  denseSize?: number;
  /** The prior variance of a sparse weight. Those of a dense weight and the bias are the given shares of it. */
  variance: number;
  denseShare?: number;
  biasShare: number;
}

const PASSES = 8;

/**
 * Logistic regression with a Gaussian prior, by dual coordinate ascent (Shalev-Shwartz and Zhang 2013), which has no
 * learning rate, and needs few passes that each touch only the features that are present.
 */
export async function fitLinear(
  samples: readonly Sample[],
  { sparseSize, denseSize = 0, variance, denseShare = 0, biasShare }: LinearSettings,
): Promise<Linear> {
  const model = { sparse: new Float32Array(sparseSize), dense: new Float32Array(denseSize), bias: 0 };
  const items = samples.map((sample) => {
    const { values, embedding = [] } = sample.row;
    // `chance` is the dual variable: the probability that the model has settled on for this sample.
    return {
      ...sample,
      chance: Number(sample.isPositive),
      size: dot(values, values) + denseShare * dot(embedding, embedding) + biasShare,
    };
  });
  await train({
    items,
    passes: PASSES,
    batchSize: Infinity,
    random: seededRandom(1),
    step(batch) {
      for (const item of batch) {
        const { row, weight = 1, offset = 0 } = item;
        const chance = settle(scoreRow(model, row) + offset, item.chance, variance * weight * item.size);
        const change = variance * weight * (item.chance - chance);
        item.chance = chance;
        for (let place = 0; place < row.ids.length; place++)
          model.sparse[row.ids[place]!]! += change * row.values[place]!;
        for (let place = 0; place < denseSize; place++)
          model.dense[place]! += change * denseShare * row.embedding![place]!;
        model.bias += change * biasShare;
      }
    },
  });
  return model;
}

/** The probability p whose log-odds equal the score once it has moved by `reach × (previous − p)`. Found by bisection. */
function settle(score: number, previous: number, reach: number): number {
  let [low, high] = [logit(0), logit(1)];
  for (let step = 0; step < 16; step++) {
    const middle = (low + high) / 2;
    if (middle > score + reach * (previous - sigmoid(middle))) high = middle;
    else low = middle;
  }
  return sigmoid((low + high) / 2);
}
