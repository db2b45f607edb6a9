import fc from "fast-check";
import { expect, test } from "vitest";
import { extract } from "../../extract.js";
import { answersOf, CLAUSES, RECIPE, TENANCY, tenancySchema } from "../../testing/tenancy.js";

const read = (text, top?) => extract(text, { schema: tenancySchema, top });

test("answers each kind of variable from the schema's wording alone", async () => {
  expect(answersOf(await read(TENANCY))).toEqual([
    ["pets", "yes", CLAUSES.pets],
    ["garden", "no", CLAUSES.garden],
    ["heating", "gas", CLAUSES.heating],
    ["appliances", "fridge", CLAUSES.appliances],
    ["appliances", "dishwasher", CLAUSES.appliances],
    ["rent", 1250, CLAUSES.rent],
    ["start", "2025-03-03", CLAUSES.start],
    ["agent", "Harbour Homes", CLAUSES.agent],
  ]);
});

test.each([RECIPE, "", " \n "])("abstains on %j", async (text) => {
  expect(await read(text)).toEqual({
    id: "text",
    text,
    mentions: [],
    relations: [],
    events: [],
    values: [],
    complete: [],
  });
});

test("leaves an ambiguous date as written, unless another date shows the order", async () => {
  const text = "The tenancy begins on 03/04/2025.";
  expect((await read(text)).values).toMatchObject([
    { value: "03/04/2025", reason: "Left as written, since it could be 2025-04-03 or 2025-03-04." },
  ]);
  expect((await read(`${text} Signed 25/03/2025.`)).values).toMatchObject([{ value: "2025-04-03" }]);
  expect((await read(`${text} Signed 03/25/2025.`)).values).toMatchObject([{ value: "2025-03-04" }]);
});

test("finds answers at the very end of a long document", async () => {
  const filler = Array.from({ length: 400 }, (_, index) => `In week ${index + 1} the choir rehearsed another hymn.`);
  expect(answersOf(await read([...filler, CLAUSES.heating, CLAUSES.rent].join(" ")))).toEqual([
    ["heating", "gas", CLAUSES.heating],
    ["rent", 1250, CLAUSES.rent],
  ]);
});

test("answers for each speaker who has a view", async () => {
  const text =
    "Ana: Shall we vote?\nBo: I support the new bridge.\nCy: I am against the new bridge.\nAna: Thank you.\nBo: Thanks.\nCy: Bye.";
  const schema = { variables: { supports: { statement: "The speaker supports the new bridge.", perSpeaker: true } } };
  expect((await extract(text, { schema })).values).toMatchObject([
    { speaker: "Bo", value: "yes", evidence: [{ quote: "I support the new bridge." }] },
    { speaker: "Cy", value: "no", evidence: [{ quote: "I am against the new bridge." }] },
  ]);
});

test("evidence is the text's own whole characters, and at most 600 of them", async () => {
  const odd = [
    "😀",
    "👩‍👩‍👧 ",
    "e\u0301",
    "家賃。",
    "\r\n",
    "\u00a0",
    "\0",
    "🔥".repeat(310),
    "boiler and rent ".repeat(40),
  ];
  const pieces = fc.array(fc.constantFrom(...odd, CLAUSES.rent, CLAUSES.agent, " "), { minLength: 1, maxLength: 5 });
  const { heating, agent } = tenancySchema.variables;
  await fc.assert(
    fc.asyncProperty(pieces, async (parts) => {
      const text = `${parts.join("")} ${CLAUSES.heating}`;
      const { values, problems } = await extract(text, { schema: { variables: { heating, agent } }, top: 3 });
      expect(problems).toBeUndefined();
      expect(values).not.toEqual([]);
      for (const { evidence } of values) {
        expect(evidence.map(({ quote }) => quote).join("").length).toBeLessThanOrEqual(600);
        for (const { start, end, quote } of evidence) expect(quote.toWellFormed()).toBe(text.slice(start, end));
      }
    }),
    { numRuns: 10 },
  );
});

test.each([
  ["The patient denies chest pain.", "The patient has chest pain.", "no"],
  ["The tenant shall not keep pets.", "The tenant may keep pets.", "no"],
  ["The tenant must not smoke in the flat.", "The tenant may smoke in the flat.", "no"],
  ["The tenant must not smoke in the flat.", "Smoking is not allowed in the flat.", "yes"],
])("reads %j against %j as %s", async (text, statement, value) => {
  const { values } = await extract(text, { schema: { variables: { point: { statement } } } });
  expect(values).toMatchObject([{ value }]);
});
