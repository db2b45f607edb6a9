import { join, sep } from "node:path";
import { describe, expect, test } from "vitest";
import { parseSchema } from "../core/parse/parse-schema.js";
import { clinicSchema } from "../testing/clinic-notes.js";
import { makeFolder } from "../testing/make-folder.js";
import { jsonLines } from "../testing/run-command.js";
import { tenancySchema } from "../testing/tenancy.js";
import { readExamples } from "./read-examples.js";

const schema = parseSchema({ ...clinicSchema, ...tenancySchema });
const readOne = async (example) => (await readExamples([example], schema))[0];
const readFile = (name, content) => readExamples([join(makeFolder({ [name]: content }), name)], schema);

async function faultIn(name, content) {
  const error = await readFile(name, content).catch((thrown) => thrown);
  expect(error.code).toBe("bad-examples");
  return error.message.slice(error.message.indexOf(sep + name) + 1);
}

test("fills in ids and offsets, taking repeated quotes in text order", async () => {
  const mentions = [
    { type: "vet", quote: "Nair" },
    { id: "m1", type: "Vet", quote: "Nair", start: null, end: null },
  ];
  expect((await readOne({ text: "😀 Nair met Nair.", mentions })).mentions).toEqual([
    { id: "m1'", type: "Vet", start: 3, end: 7, quote: "Nair", verdict: "accepted" },
    { id: "m1", type: "Vet", start: 12, end: 16, quote: "Nair", verdict: "accepted" },
  ]);
});

test.each([
  ["pets", true, "yes"],
  ["heating", "Gas", "gas"],
  ["heating", null, null],
  ["rent", "£1,250.50", 1250.5],
  ["start", "3 March 2025", "2025-03-03"],
])("reads %s: %j as %j", async (variable, value, read) => {
  expect((await readOne({ text: "A flat.", values: [{ variable, value }] })).values).toMatchObject([
    { value: read, evidence: [] },
  ]);
});

test("one quote may stand for a list of evidence", async () => {
  const { values } = await readOne({
    text: "A gas boiler.",
    values: [{ variable: "heating", value: "gas", evidence: "gas" }],
  });
  expect(values[0].evidence).toEqual([{ start: 2, end: 5, quote: "gas" }]);
});

test("an ambiguous date that was proposed goes back in, and has to be settled only when it is accepted", async () => {
  const withVerdict = (verdict) =>
    readOne({
      text: "From 03/04/2025.",
      values: [{ variable: "start", value: "03/04/2025", confidence: 0.9, verdict }],
    });
  expect((await withVerdict(undefined)).values).toEqual([]);
  expect((await withVerdict("rejected")).values).toMatchObject([{ value: "03/04/2025" }]);
  await expect(withVerdict("accepted")).rejects.toThrow('"03/04/2025" could be 2025-04-03 or 2025-03-04.');
});

test("a record is complete for the names that its file uses, unless it says otherwise", async () => {
  const examples = [
    { text: "Nair.", mentions: [{ type: "Vet", quote: "Nair" }] },
    { text: "Nobody." },
    { text: "Hm.", complete: ["drug"] },
  ];
  for (const records of [
    await readFile("a.jsonl", jsonLines(examples)),
    await readFile("a.json", JSON.stringify(examples)),
  ])
    expect(records.map(({ complete }) => complete)).toEqual([["Vet"], ["Vet"], ["Drug"]]);
});

describe("a faulty record is named by file and line", () => {
  const vet = { id: "v", type: "Vet", quote: "Nair" };
  test.each([
    [
      { mentions: [{ ...vet, type: "Vett" }] },
      'mentions[0].type: "Vett" is not an entity type of the schema. Did you mean "Vet"?',
    ],
    [{ mentions: [{ ...vet, quote: "Okoro" }] }, 'mentions[0]: The quote "Okoro" is not in the text.'],
    [{ mentions: [{ ...vet, start: 1, end: 5 }] }, 'mentions[0]: The text at [1, 5) is "air ", not "Nair".'],
    [{ mentions: [{ ...vet, start: 0, end: 99 }] }, "mentions[0]: [0, 99) is not a stretch of the text"],
    [{ mentions: [{ type: "Vet" }] }, "mentions[0]: Give a `quote`, or both `start` and `end`."],
    [{ mentions: [vet, vet] }, 'mentions[1].id: The id "v" is used twice.'],
    [
      { mentions: [{ ...vet, type: "Animal", attributes: { species: "eel" } }] },
      'mentions[0].attributes.species: "eel" is not a value',
    ],
    [{ relations: [{ type: "urgent", from: "s" }] }, 'relations[0].from: No mention has the id "s".'],
    [
      { mentions: [vet], relations: [{ type: "urgent", from: "v" }] },
      'relations[0].from: "v" is a Vet, but "urgent" goes from Symptom.',
    ],
    [
      { mentions: [vet], events: [{ type: "Treatment", roles: { Drug: "v" } }] },
      'events[0].roles.Drug: "v" is not a Drug.',
    ],
    [
      { events: [{ type: "Treatment", roles: { Vet: "v" } }] },
      'events[0].roles.Vet: No entity or event has the id "v".',
    ],
    [{ values: [{ variable: "rent", value: "high" }] }, 'values[0].value: "high" is not a number.'],
    [
      { values: [{ variable: "pets", value: "yes", verdict: "ok" }] },
      "values[0].verdict: Use one of: accepted, rejected, bulk.",
    ],
  ])("%j", async (findings, message) => {
    expect(await faultIn("a.jsonl", jsonLines([{ text: "Fine." }, { text: "Nair came.", ...findings }]))).toContain(
      `a.jsonl:2: ${message}`,
    );
  });
});

test.each([
  ["a.jsonl", "\n", "a.jsonl: the file has no examples."],
  ["a.jsonl", '[\n{"text": "a"}\n]', "or one list of them in a .json file."],
  ["a.json", '{"text": "a"}\n{"text": "b"}\n', "a.json:2: A second object starts here."],
  [
    "a.csv",
    "text,heating\nGas.,gas\n",
    "a.csv: a spreadsheet cannot be read. Write each row as a line of a .jsonl file",
  ],
  ["a.yaml", "- id: a\n  text:\u00a0Gas.\n", "Line 2 has a no-break space where YAML needs an ordinary one."],
])("a file in the wrong form is explained: %s %j", async (name, content, message) => {
  expect(await faultIn(name, content)).toContain(message);
});

describe("marked text", () => {
  test("expands to a record", async () => {
    const [record] = await readFile(
      "a.yaml",
      String.raw`- marked: '{{Pell|Owner#o}''s cat|Animal#a}: {fever|Symptom#s}. {She|Owner#o.2} {agreed|@Consent#c} \{sic\}. {No pets|pets=no}.'
  relations: {shows: a > s, urgent: s}
  events: {c: {Owner: o.2, Treatment: t}, "Treatment#t": }
  values: {rent: 900, heating: }`,
    );
    expect(record).toMatchObject({
      text: "Pell's cat: fever. She agreed {sic}. No pets.",
      mentions: [
        { id: "a", type: "Animal", start: 0, end: 10 },
        { id: "o", type: "Owner", quote: "Pell", entity: "o" },
        { id: "s", type: "Symptom", quote: "fever" },
        { id: "o.2", type: "Owner", quote: "She", entity: "o" },
      ],
      relations: [
        { type: "shows", from: "a", to: "s" },
        { type: "urgent", from: "s" },
      ],
      events: [
        { id: "c", trigger: { quote: "agreed" }, roles: { Owner: ["o"], Treatment: ["t"] } },
        { id: "t", type: "Treatment", roles: {} },
      ],
      values: [
        { variable: "pets", value: "no", evidence: [{ quote: "No pets" }] },
        { variable: "rent", value: 900, evidence: [] },
        { variable: "heating", value: null },
      ],
    });
  });

  test.each([
    ["Dr {Nair came", "", 'a.yaml:2: [1].marked: A mark is never closed near "Nair came".'],
    ["Dr Nair|Vet} came", "", 'a.yaml:2: [1].marked: A mark has no opening brace or no label near "Dr Nair".'],
    ["Dr {Nair} came", "", "a.yaml:2: [1].marked: A mark has no opening brace or no label"],
    ["Dr {Nair|} came", "", "a.yaml:2: [1].marked: A mark has no opening brace or no label"],
    ["Dr {|Vet} came", "", 'a.yaml:2: [1].marked: A mark has no words near "Dr ".'],
    ["Dr {Nair|Vett}", "", 'a.yaml:2: [1].mentions[0].type: "Vett" is not an entity type'],
    ["Dr Nair", "events: {t: {}}", "a.yaml:3: [1].events.t: No trigger is marked #t."],
    ["Dr Nair", "relations: {shows: a > b}", 'a.yaml:3: [1].relations[0].from: No mention has the id "a".'],
    ["Dr Nair", "evnts: {}", 'a.yaml:3: [1].evnts: Unknown key. Did you mean "events"?'],
  ])("a mistake is named: %s %s", async (marked, rest, message) => {
    expect(await faultIn("a.yaml", `- marked: Fine.\n- marked: ${marked}\n  ${rest}\n`)).toContain(message);
  });
});
