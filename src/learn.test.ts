import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { extract, learn } from "./index.js";
import { clinicNote, clinicNotes, clinicSchema, NEW_NOTE } from "./testing/clinic-notes.js";
import { makeFolder } from "./testing/make-folder.js";
import { answersOf, CODED, codedSchema, NEW_FLAT } from "./testing/tenancy.js";

const clinic = (examples, rest = {}) => ({ schema: clinicSchema, examples, cache: false, ...rest });
const mentionsOf = ({ mentions }) => mentions.map(({ type, quote }) => `${type}: ${quote}`);

/** Each event's roles, with an entity as its first quote and an event as its type. */
function eventsOf({ mentions, events }) {
  const nameOf = (id) =>
    mentions.find(({ entity }) => entity === id)?.quote ?? events.find((event) => event.id === id).type;
  return events.map(({ type, roles }) => [
    type,
    Object.fromEntries(Object.entries(roles).map(([role, ids]) => [role, ids.map(nameOf)])),
  ]);
}

const EVENTS = [
  ["Consent", { Owner: ["Mr Delacroix"], Treatment: ["Treatment"] }],
  ["Treatment", { Vet: ["Dr Whitlock"], Drug: ["morphine"] }],
];

describe("from twelve examples whose quotes have no offsets", () => {
  let extractor, record;
  beforeAll(async () => {
    extractor = await learn(clinic(clinicNotes(12)));
    record = await extractor.extract(NEW_NOTE);
  });
  afterAll(() => extractor.close());

  test("finds mentions that it has not seen, one nested in another", () => {
    expect(mentionsOf(record)).toEqual([
      "Animal: Mr Delacroix's terrier",
      "Owner: Mr Delacroix",
      "Symptom: diarrhoea",
      "Symptom: sneezing",
      "Owner: Mr Delacroix",
      "Vet: Dr Whitlock",
      "Drug: morphine",
    ]);
    for (const { start, end, quote } of record.mentions) expect(NEW_NOTE.slice(start, end)).toBe(quote);
  });

  test("gives attributes", async () => {
    expect(record.mentions[0].attributes).toEqual({ species: "dog" });
    expect((await extractor.extract(NEW_NOTE.replace("terrier", "kitten"))).mentions[0].attributes).toEqual({
      species: "cat",
    });
  });

  test("resolves an entity across a long document", async () => {
    const filler = "The waiting room was busy. ".repeat(40);
    const { mentions } = await extractor.extract(NEW_NOTE.replace("sneezing. ", `sneezing. ${filler}`));
    const owners = mentions.filter(({ quote }) => quote === "Mr Delacroix");
    expect(owners.map(({ entity }) => entity)).toEqual([owners[0].entity, owners[0].entity]);
  });

  test("finds relations across sentences, negated and unary ones too", () => {
    const quoteOf = (id) => record.mentions.find((mention) => mention.id === id)?.quote;
    expect(record.relations.map(({ type, from, to, negated }) => [type, quoteOf(from), quoteOf(to), negated])).toEqual([
      ["shows", "Mr Delacroix's terrier", "diarrhoea", undefined],
      ["shows", "Mr Delacroix's terrier", "sneezing", true],
      ["urgent", "diarrhoea", undefined, undefined],
    ]);
  });

  test("finds events with their triggers and roles, one nested in another", () => {
    expect(eventsOf(record)).toEqual(EVENTS);
    expect(record.events.map(({ trigger }) => trigger.quote)).toEqual(["agreed", "injected"]);
  });

  test("routes each sentence to its event types", () => {
    expect(extractor.route(NEW_NOTE).map(({ start, events }) => [start, events.Treatment > 0.5])).toEqual([
      [0, false],
      [38, false],
      [66, false],
      [89, true],
    ]);
  });

  test("finds nothing in an empty text", async () => {
    expect(await extractor.extract("")).toMatchObject({ mentions: [], relations: [], events: [] });
    expect(extractor.route("")).toEqual([]);
  });

  test("what it saves loads again, and gives the same record", async () => {
    const folder = makeFolder();
    await extractor.save(folder);
    expect(await extract(NEW_NOTE, { schema: folder })).toEqual(record);
    await expect(learn({ schema: folder, examples: clinicNotes(1) })).rejects.toThrow("cannot learn more");
  });
});

test("learns events that have no triggers", async () => {
  const examples = clinicNotes(6).map((note) => ({
    ...note,
    events: note.events.map((event) => ({ ...event, trigger: undefined })),
  }));
  expect(eventsOf(await extract(NEW_NOTE, clinic(examples)))).toEqual(EVENTS);
});

test("one example is enough, an empty one does no harm, and the same examples teach the same", async () => {
  const options = clinic([clinicNote(1), { text: "" }]);
  const first = await (await learn(options)).extract(NEW_NOTE);
  expect(mentionsOf(first)).toEqual(expect.arrayContaining(["Vet: Dr Whitlock", "Owner: Mr Delacroix"]));
  expect(await (await learn(options)).extract(NEW_NOTE)).toEqual(first);
});

test("learns from records with only some verdicts, and not from their unjudged proposals", async () => {
  const examples = clinicNotes(4).map(({ text, mentions, relations, events }) => ({
    text,
    complete: [],
    mentions: [
      ...mentions.map((mention) => ({
        ...mention,
        confidence: 0.9,
        ...(mention.type === "Vet" && { verdict: "accepted" }),
      })),
      { type: "Vet", quote: "today", confidence: 0.9 },
    ],
    // These judgements point at proposals that nobody judged.
    relations: relations.map((relation) => ({ ...relation, verdict: "rejected" })),
    events: [
      { ...events[0], verdict: "accepted" },
      { ...events[1], confidence: 0.9 },
    ],
  }));
  const found = mentionsOf(await extract(NEW_NOTE, clinic(examples, { extractors: ["learnt"] })));
  expect(found).toContain("Vet: Dr Whitlock");
  expect(found.filter((mention) => /^(Drug|Symptom|Animal)|today/.test(mention))).toEqual([]);
});

test("asks the QA model about a type that has a description and no examples, and warns of one with neither", async () => {
  const onWarning = vi.fn();
  const schema = { entities: { Vet: "The vet", Drug: "The medicine that was injected", Room: null } };
  const examples = clinicNotes(2).map(({ text, mentions }) => ({
    text,
    mentions: mentions.filter(({ type }) => type === "Vet"),
  }));
  expect((await extract(NEW_NOTE, clinic(examples, { schema, onWarning }))).mentions).toMatchObject([
    { type: "Vet", quote: "Dr Whitlock", by: ["learnt"] },
    { type: "Drug", quote: "morphine", by: ["qa"] },
  ]);
  expect(onWarning.mock.calls).toEqual([["With no examples and no description, nothing will be found for Room."]]);
});

describe("coded values with no evidence", () => {
  const coded = (examples, rest = {}) => extract(NEW_FLAT, { schema: codedSchema, examples, cache: false, ...rest });

  test.each([4, 1])("%i of them teach a number and a category", async (count) => {
    const record = await coded(CODED.slice(-count));
    expect(answersOf(record)).toEqual([
      ["rent", 1500, "The rent is £1,500 a month."],
      ["heating", "electric", "The rooms have electric heaters."],
    ]);
  });

  test("unjudged proposals beside them change nothing", async () => {
    const proposal = { text: NEW_FLAT, complete: [], values: [{ variable: "rent", value: 2000, confidence: 0.9 }] };
    expect(await coded([...CODED, proposal])).toEqual(await coded(CODED));
  });

  test("rows in another shape are not ignored in silence", async () => {
    const onWarning = vi.fn();
    await coded([{ text: NEW_FLAT, heating: "electric" }], { onWarning });
    expect(onWarning.mock.calls).toEqual([[expect.stringContaining("Findings go in `values`")]]);
  });
});

test("two people with unrelated names stay apart, even after one example", async () => {
  const { mentions } = await extract(`${clinicNote(0).text} ${NEW_NOTE}`, clinic([clinicNote(1)]));
  const entityOf = (name) => mentions.find(({ quote }) => quote === name).entity;
  expect(entityOf("Mrs Pell")).not.toBe(entityOf("Mr Delacroix"));
});

test("examples with nothing to find do not hide a finding in text that is mostly like them", async () => {
  const quiet = Array.from({ length: 12 }, (_, day) => ({
    text: `The waiting room was busy on day ${day + 1}, the telephone rang all morning, and the receptionist stayed late to put the diary in order.`,
  }));
  const text = [...quiet.map((note) => note.text), NEW_NOTE].join("\n\n");
  expect(mentionsOf(await extract(text, clinic([...clinicNotes(8), ...quiet])))).toContain("Drug: morphine");
});

test("a given mention of a type that was never learnt does not join a found entity by its id", async () => {
  const schema = { ...clinicSchema, entities: { ...clinicSchema.entities, Day: null } };
  const mentions = [
    { id: "e1", type: "Day", quote: "today", entity: null },
    { id: "m7", type: "Vet", quote: "Dr Whitlock" },
  ];
  const record = await extract({ text: NEW_NOTE, mentions }, clinic(clinicNotes(2), { schema, given: "mentions" }));
  expect(record.mentions.map(({ id, entity }) => [id, entity])).toEqual([
    ["e1", "ge1"],
    ["m7", "e1"],
  ]);
});

test("a blank example with findings is refused", async () => {
  const examples = [{ text: " ", values: [{ variable: "heating", value: "gas" }] }];
  await expect(learn({ schema: codedSchema, examples })).rejects.toThrow("examples[0]: text: This is empty");
});

test("a document past the limit is refused before any work", async () => {
  await expect(extract("word ".repeat(600_001), { schema: "wills" })).rejects.toThrow(
    "text: 3,000,005 characters is over the limit of 3,000,000",
  );
});
