import { expect, test } from "vitest";
import { giftSchema, mention, value } from "../testing/gift-records.js";
import { restrictFindings } from "./restrict-findings.js";

const [car, abel, giver] = [mention("Asset", "my car"), mention("Heir", "Abel"), mention("Giver", "I")];
const receives = { id: "r1", type: "receives", from: "Abel", to: "my car" };
const gift = { id: "v1", type: "Gift", roles: { Asset: ["my car"], Giver: ["I"], After: ["v2"] } };
const findings = {
  mentions: [car, abel, giver],
  relations: [receives, { ...receives, id: "r2", from: "I" }],
  events: [gift, { id: "v2", type: "Death", roles: {} }],
  values: [value("car", "my car")],
};

test.each([
  ["Heir", { mentions: [abel] }],
  ["variable:gift", { values: findings.values }],
  ["relation:receives", { mentions: [car, abel], relations: [receives] }],
  ["event:Gift", { mentions: [car], events: [{ ...gift, roles: { Asset: ["my car"] } }] }],
])("keeps %s, with the mentions that it needs and no link to what is gone", (key, kept) => {
  expect(restrictFindings(findings, new Set([key]), giftSchema)).toEqual({
    mentions: [],
    relations: [],
    events: [],
    values: [],
    ...kept,
  });
});
