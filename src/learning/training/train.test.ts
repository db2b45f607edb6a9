import fc from "fast-check";
import { expect, it } from "vitest";
import { range } from "../../core/lists.js";
import { total } from "../../core/numbers.js";
import { seededRandom } from "../../core/random.js";
import { reportShares } from "./report-shares.js";
import { scheduleFor } from "./schedule.js";
import { train } from "./train.js";

async function record(settings) {
  const seen = { batches: [], paces: [], shares: [] };
  const step = (batch, pace) => void (seen.batches.push(batch), seen.paces.push(pace));
  await train({
    items: range(10),
    batchSize: 4,
    passes: 2,
    random: seededRandom(1),
    step,
    onAdvance: (share) => seen.shares.push(share),
    ...settings,
  });
  return seen;
}

it("shows every item once a pass, in an order that the seed decides", async () => {
  const { batches } = await record({});
  const passes = [batches.slice(0, 3).flat(), batches.slice(3).flat()];
  expect(batches.map(({ length }) => length)).toEqual([4, 4, 2, 4, 4, 2]);
  expect(passes.map((pass) => pass.toSorted((a, b) => a - b))).toEqual([range(10), range(10)]);
  expect(passes[0]).not.toEqual(passes[1]);
  expect((await record({})).batches).toEqual(batches);
  expect((await record({ random: seededRandom(2) })).batches).not.toEqual(batches);
});

it("warms up over a twentieth of the steps, and then slows to nothing", async () => {
  const { paces } = await record({ batchSize: 1, passes: 10 });
  expect([0, 4, 5, 52, 99].map((step) => Number(paces[step].toFixed(3)))).toEqual([0.1, 0.9, 0.995, 0.5, 0.005]);
});

it("reports shares that add up to 1, even with no items or an early stop", async () => {
  const property = fc.asyncProperty(
    fc.nat(12),
    fc.integer({ min: 1, max: 9 }),
    fc.boolean(),
    async (count, passes, stops) => {
      const earlyStopping = stops ? { parameters: {}, loss: async () => 1 } : undefined;
      const { shares } = await record({ items: range(count), sizeOf: (item) => item, passes, earlyStopping });
      expect(total(shares)).toBeCloseTo(1, 10);
      expect(Math.min(...shares)).toBeGreaterThanOrEqual(0);
    },
  );
  await fc.assert(property);
});

it.each([
  { losses: [5, 3, 4, 3, 4, 4, 4, 1, 1], run: 7, best: 2 },
  { losses: [5, 6, 6, 6, 6, 4, 5], run: 7, best: 6 },
  { losses: [3, 2, 1], run: 3, best: 3 },
])("goes back to pass $best after $run, given losses $losses", async ({ losses, run, best }) => {
  const parameters = { count: { data: Float32Array.of(0), dims: [1] } };
  let passesRun = 0;
  const step = () => parameters.count.data[0]++;
  await record({
    items: [0],
    passes: losses.length,
    step,
    earlyStopping: { parameters, loss: async () => losses[passesRun++] },
  });
  expect([passesRun, parameters.count.data[0]]).toEqual([run, best]);
});

it("turns shares into whole per cent, each reported once", () => {
  const reported = [];
  const advance = reportShares("Learning", 3, ({ done }) => reported.push(done));
  for (const _ of range(3 * 70)) advance(1 / 70);
  expect(reported).toEqual(range(101));
});

it("schedules more passes of smaller batches for fewer examples", () => {
  const usual = { size: 400, batchSize: 16, passes: 20 };
  expect([1, 24, 400, 1e6].map((size) => scheduleFor(size, usual))).toEqual([
    { passes: 60, batchSize: 1 },
    { passes: 54, batchSize: 10.8 },
    { passes: 20, batchSize: 16 },
    { passes: 4, batchSize: 16 },
  ]);
});
