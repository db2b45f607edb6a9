import fc from "fast-check";
import { expect, test } from "vitest";
import { resolveEntities } from "./resolve-entities.js";

const link = (from, to, score, naming) => ({ from, to, label: 0, score, naming });

test("a chain of sure links is one entity, under its first node", () => {
  expect(resolveEntities(4, [link(1, 0, 5), link(2, 1, 5), link(3, 2, -5)])).toEqual([0, 0, 0, 3]);
});

test("a pronoun that fits two people joins the likelier, and does not join them to each other", () => {
  expect(resolveEntities(3, [link(1, 0, -6, "different"), link(2, 0, 3), link(2, 1, 4)])).toEqual([0, 1, 1]);
});

test("the same name outweighs a doubtful score", () => {
  expect(resolveEntities(2, [link(1, 0, -2, "same")])).toEqual([0, 0]);
});

test("nodes that are apart never share an entity, whatever the other links say", () => {
  const naming = fc.constantFrom(undefined, "same", "different", "apart");
  const links = fc.uniqueArray(fc.tuple(fc.nat(7), fc.nat(7), fc.integer({ min: -8, max: 8 }), naming), {
    selector: ([a, b]) => `${a} ${b}`,
  });
  fc.assert(
    fc.property(links, (tuples) => {
      const all = tuples.filter(([from, to]) => from > to).map((tuple) => link(...tuple));
      const entities = resolveEntities(8, all);
      expect(all.filter(({ from, to, naming: kind }) => kind === "apart" && entities[from] === entities[to])).toEqual(
        [],
      );
    }),
  );
});
