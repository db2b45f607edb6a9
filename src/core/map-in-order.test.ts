import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { expect, it } from "vitest";
import { range } from "./lists.js";
import { mapInOrder } from "./map-in-order.js";

async function collect(results, into = []) {
  for await (const result of results) into.push(result);
  return into;
}

async function turns(count) {
  for (const _ of range(count)) await setImmediate();
}

it("keeps the order, and works on as many items as it may but no more", async () => {
  const property = fc.asyncProperty(
    fc.array(fc.nat(4)),
    fc.integer({ min: 1, max: 5 }),
    async (delays, concurrency) => {
      let [running, most] = [0, 0];
      const work = async (index) => {
        most = Math.max(most, ++running);
        await turns(1 + delays[index]);
        running--;
        return index;
      };
      expect(await collect(mapInOrder(delays.keys(), concurrency, work))).toEqual(range(delays.length));
      expect(most).toBe(Math.min(concurrency, delays.length));
    },
  );
  await fc.assert(property);
});

it("passes on results that are undefined", async () => {
  expect(await collect(mapInOrder([1, 2], 1, async () => undefined))).toEqual([undefined, undefined]);
});

it("throws the first failure in order, after the results before it", async () => {
  const results = [];
  const work = async (item) => {
    await turns(5 - item);
    if (item >= 2) throw new Error(`item ${item}`);
    return item;
  };
  await expect(collect(mapInOrder(range(5), 4, work), results)).rejects.toThrow("item 2");
  expect(results).toEqual([0, 1]);
});

it("throws a failure of the source after the results before it", async () => {
  async function* source() {
    yield* [0, 1];
    throw new Error("unreadable");
  }
  const results = [];
  await expect(
    collect(
      mapInOrder(source(), 4, (item) => setImmediate(item)),
      results,
    ),
  ).rejects.toThrow("unreadable");
  expect(results).toEqual([0, 1]);
});

it("yields a result, and can be left, while the source is still waiting", async () => {
  async function* source() {
    yield 1;
    await new Promise(() => undefined);
  }
  const results = mapInOrder(source(), 3, async (item) => 2 * item);
  expect(await results.next()).toEqual({ done: false, value: 2 });
  expect(await results.return()).toEqual({ done: true, value: undefined });
});

it("reads only a little ahead of its reader, and closes the source when left", async () => {
  const state = { read: 0, isClosed: false };
  function* endless() {
    try {
      for (;;) yield state.read++;
    } finally {
      state.isClosed = true;
    }
  }
  const results = mapInOrder(endless(), 3, async (item) => item);
  await results.next();
  await turns(3);
  await results.return();
  await turns(1);
  expect(state).toEqual({ read: 4, isClosed: true });
});
