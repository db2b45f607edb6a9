import { expect, test } from "vitest";
import { treeBytes } from "./tree-memory.js";

test("adds up a process and its descendants, and no others", () => {
  const processes = [
    { id: 1, parent: 0, bytes: 1 },
    { id: 5, parent: 3, bytes: 10 },
    { id: 2, parent: 1, bytes: 100 },
    { id: 3, parent: 2, bytes: 1000 },
    { id: 4, parent: 1, bytes: 10_000 },
  ];
  expect([2, 5, 9].map((root) => treeBytes(processes, root))).toEqual([1110, 10, 0]);
});
