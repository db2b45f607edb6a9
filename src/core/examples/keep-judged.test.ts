import { expect, test } from "vitest";
import { mention, record, value } from "../../testing/gift-records.js";
import { keepJudged } from "./keep-judged.js";

const proposed = { confidence: 0.9 };

test.each([
  [{}, "accepted"],
  [{ ...proposed, verdict: "accepted" }, "accepted"],
  [{ ...proposed, verdict: "rejected" }, "rejected"],
])("keeps %j as %s", (standing, verdict) => {
  const kept = keepJudged(record({ values: [value("car", "my car", standing)] }), ["gift"]);
  expect(kept).toMatchObject({ values: [{ verdict }], complete: ["gift"] });
});

test.each([proposed, { by: ["nli"] }, { verdict: "bulk" }])(
  "drops %j, and is then not complete for its name",
  (standing) => {
    const kept = keepJudged(record({ values: [value("car", "my car", standing)] }), ["gift", "Asset"]);
    expect(kept).toMatchObject({ values: [], complete: ["Asset"] });
  },
);

test("accepting a link accepts the mentions that it joins, and rejecting one does not", () => {
  const mentions = ["my car", "Abel", "my boat", "Cora"].map((quote) =>
    mention("Thing", quote, { ...proposed, entity: `the ${quote}` }),
  );
  const relations = [
    { id: "r1", type: "receives", from: "Abel", to: "my car", verdict: "accepted" },
    { id: "r2", type: "receives", from: "Cora", to: "my car", verdict: "rejected" },
  ];
  const events = [{ id: "v", type: "Gift", roles: { Asset: ["the my boat"] } }];
  expect(
    keepJudged(record({ mentions, relations, events }), []).mentions.map(({ id, verdict }) => [id, verdict]),
  ).toEqual([
    ["my car", "accepted"],
    ["Abel", "accepted"],
    ["my boat", "accepted"],
  ]);
});
