import fc from "fast-check";
import { expect, it } from "vitest";
import { parseSchema } from "../parse/parse-schema.js";
import { readValue } from "./read-value.js";

const [amount, term, date, name] = parseSchema({
  variables: {
    amount: { type: "number" },
    term: { type: "number", description: "Years to be served" },
    date: { type: "date" },
    name: { type: "text" },
  },
}).variables;

it.each([
  ["$1,250.50", 1250.5],
  ["1.250,50 euros", 1250.5],
  ["1 250 000", 1_250_000],
  ["12,50,000 rupees", 1_250_000],
  ["3,5 %", 3.5],
  ["0,125", 0.125],
  [".5 per cent", 0.5],
  ["£4.1m", 4_100_000],
  ["5m of cable", 5],
  ["2.3 million", 2_300_000],
  ["Twenty-Five", 25],
  ["seventeen", 17],
  ["two hundred and fifty thousand pounds", 250_000],
  ["a thousand and one", 1001],
  ["two (2) years", 2],
  ["-4 degrees", -4],
  ["a 10-year term", 10],
  ["２４", 24],
])("reads the number in %s", (text, value) => {
  expect(readValue(amount, text)).toEqual([value]);
});

it.each([
  ["18 months", 1.5],
  ["22 years and six months", 22.5],
  ["thirty-six (36) months", 3],
  ["7½ years", 7.5],
  ["25 years less 210 days", 25],
])("converts %s to the unit that the variable asks for", (text, value) => {
  expect(readValue(term, text)).toEqual([value]);
});

it.each([
  ["3 May 2019", "2019-05-03"],
  ["Sept. 3rd, 2019", "2019-09-03"],
  ["this 21st day of\nMARCH, 2020", "2020-03-21"],
  ["the twenty first of June 1999", "1999-06-21"],
  ["03-Feb-2021", "2021-02-03"],
  ["2019-05-03", "2019-05-03"],
  ["25/12/2020", "2020-12-25"],
  ["12/25/2020", "2020-12-25"],
  ["4.4.2020", "2020-04-04"],
  ["25/4/68", "2068-04-25"],
  ["25/4/69", "1969-04-25"],
  ["May 2019", "2019-05"],
  ["in 1987", "1987"],
])("reads the date in %s", (text, value) => {
  expect(readValue(date, text)).toEqual([value]);
});

it("gives both readings of an ambiguous date, unless the document settles it", () => {
  expect(readValue(date, "01/02/2024")).toEqual(["2024-02-01", "2024-01-02"]);
  expect(readValue(date, "01/02/2024", "From 01/02/2024 to 01/31/2025.")).toEqual(["2024-01-02"]);
});

it("gives both readings of a sum with one point before three digits", () => {
  expect(readValue(amount, "EUR 1.250")).toEqual([1.25, 1250]);
  expect(["1.250 litres", "$1.250 million", "€1.250,00"].map((text) => readValue(amount, text))).toEqual([
    [1.25],
    [1_250_000],
    [1250],
  ]);
});

it("finds nothing where no value is written", () => {
  expect([
    readValue(amount, "someone"),
    readValue(amount, "clause 4.1.2"),
    readValue(date, "30 February 2020"),
  ]).toEqual([[], [], []]);
});

it("puts text on one line", () => {
  expect(readValue(name, "Selby  Quay\nTrading,")).toEqual(["Selby Quay Trading"]);
});

it("reads back any number or date as the common locales write it", () => {
  const day = fc.date({ min: new Date("1900-01-01"), max: new Date("2099-01-01"), noInvalidDate: true });
  fc.assert(
    fc.property(fc.nat(1e11), day, fc.constantFrom("en-GB", "en-US", "en-IN"), (cents, when, locale) => {
      for (const style of [locale, "de", "fr"]) {
        expect(readValue(amount, (cents / 100).toLocaleString(style, { minimumFractionDigits: 2 }))).toEqual([
          cents / 100,
        ]);
      }
      const written = when.toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" });
      expect(readValue(date, written)).toEqual([when.toISOString().slice(0, 10)]);
    }),
  );
});
