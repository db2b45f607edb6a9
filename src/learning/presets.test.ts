import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { extract } from "../index.js";
import { Models } from "../models/models.js";
import { presetNames } from "../pipeline/load-schema.js";
import { commandIn, ROOT } from "../testing/run-command.js";
import { presetParts } from "./preset-parts.js";

/** Also checks that nothing is trained, even on first use. */
async function extractSample(sample, preset) {
  const { adduce, cache } = commandIn();
  const run = await adduce(`extract - --schema ${preset}`, {
    input: readFileSync(join(ROOT, "examples", sample), "utf8"),
  });
  expect(run).toMatchObject({ code: 0, stderr: "" });
  expect(existsSync(join(cache, "learnt"))).toBe(false);
  return run.records()[0];
}

describe("presets", () => {
  test.each(presetNames())("%s ships heads learnt from its present schema and examples", async (name) => {
    const parts = await presetParts(name, new Models({}));
    expect(parts).not.toEqual([]);
    expect(parts.filter(({ isFresh }) => !isFresh).map(({ part }) => `${part} is stale: npm run presets`)).toEqual([]);
  });

  test("nda answers the sample agreement, and abstains where it is silent", async () => {
    const { values } = await extractSample("agreement.txt", "nda");
    const answers = Object.fromEntries(
      values.map(({ variable, value, evidence }) => [variable, `${value}: ${evidence[0].quote}`]),
    );
    expect(answers).toMatchObject({
      explicit_identification: expect.stringMatching(/^no: .*whether or not it is marked/),
      limited_use: expect.stringMatching(/^yes: .*for nothing else/),
      no_reverse_engineering: expect.stringMatching(/^yes: .*reverse engineer/),
      notice_on_compelled_disclosure: expect.stringMatching(/^yes: If a court/),
      survival_of_obligations: expect.stringMatching(/^yes: .*survive for five years/),
    });
    expect(answers).not.toHaveProperty("no_solicitation");
  });

  test("wills finds one testator in the sample will, and who gets what", async () => {
    const { mentions, events } = await extractSample("will.txt", "wills");
    const testators = new Set(mentions.filter(({ type }) => type === "Testator").map(({ entity }) => entity));
    expect([...testators]).toEqual([mentions.find(({ quote }) => quote === "Edda Marlowe").entity]);
    const quotesOf = (ids = []) => mentions.filter(({ entity }) => ids.includes(entity)).map(({ quote }) => quote);
    const gifts = events
      .filter(({ type }) => type === "Bequest")
      .map(({ roles }) => [roles.Beneficiary, roles.Asset, roles.Condition].map(quotesOf));
    expect(gifts).toEqual([
      [expect.arrayContaining(["Tova Marlowe"]), ["my piano"], ["if she survives me"]],
      [expect.arrayContaining(["Abel Marlowe"]), ["all the rest of my estate"], []],
    ]);
  });

  test("process finds the sample's steps, and who does them", async () => {
    const { mentions, relations } = await extractSample("procedure.txt", "process");
    const quoteOf = (id) => mentions.find((mention) => mention.id === id).quote;
    expect(mentions.filter(({ type }) => type === "activity").map(({ quote }) => quote)).toEqual([
      "submits",
      "checks",
      "returns",
      "approves",
      "pays",
    ]);
    expect(relations.map(({ type, from, to }) => `${type}: ${quoteOf(from)} > ${quoteOf(to)}`)).toEqual(
      expect.arrayContaining([
        "actor performer: checks > The treasurer",
        "uses: pays > the amount",
        "flow: submits > checks",
      ]),
    );
  });

  test("wills finds next to no events in an agreement, and is sure of none", async () => {
    const { events } = await extractSample("agreement.txt", "wills");
    expect(events.length).toBeLessThanOrEqual(2);
    expect(events.filter(({ confidence }) => confidence >= 0.5)).toEqual([]);
  });

  test("each speaker's first person is an entity of its own", async () => {
    const text = "Edda: I give my car to Abel.\nTomo: I give my boat to Ilsa.\nEdda: I also give my piano to Abel.";
    const { mentions } = await extract(text, { schema: "wills" });
    const [edda, tomo, eddaAgain] = mentions.filter(({ quote }) => quote === "I").map(({ entity }) => entity);
    expect([tomo === edda, eddaAgain === edda]).toEqual([false, true]);
  });

  test("people whose placeholders differ are never one entity", async () => {
    const text = "I give one half to my son, [Person-5], and one half to my son, [Person-6].";
    const { mentions } = await extract(text, { schema: "wills" });
    expect(new Set(mentions.filter(({ quote }) => quote.startsWith("[")).map(({ entity }) => entity)).size).toBe(2);
  });

  test.each(["nda", "sentencing"])("%s finds no answers in a document of another kind", async (preset) => {
    expect((await extractSample("procedure.txt", preset)).values).toEqual([]);
  });
});
