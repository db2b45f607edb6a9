import { expect, test } from "vitest";
import { extract, learn } from "./index.js";
import { clinicNotes, clinicSchema, NEW_NOTE } from "./testing/clinic-notes.js";
import { makeFolder } from "./testing/make-folder.js";

const HEATING = { gas: "The flat has a gas boiler.", electric: "The rooms have electric heaters." };
const flats = Array.from({ length: 12 }, (_, index) => {
  const value = index % 2 ? "gas" : "electric";
  return {
    text: `It is on floor ${index + 1}. ${HEATING[value]} The rent is £${600 + 50 * index}.`,
    values: [{ variable: "heating", value, evidence: HEATING[value] }],
  };
});

test("deep learning tunes both models, and what it keeps can be saved and loaded", async () => {
  const tasks = new Set();
  const extractor = await learn({
    schema: { ...clinicSchema, variables: { heating: { values: HEATING } } },
    examples: [
      ...clinicNotes(18).map((note) => ({ ...note, complete: Object.values(clinicSchema).flatMap(Object.keys) })),
      ...flats.map((flat) => ({ ...flat, complete: ["heating"] })),
    ],
    deep: true,
    cache: false,
    onProgress: ({ task }) => tasks.add(task),
  });
  expect([...tasks]).toEqual(expect.arrayContaining(["Tuning the encoder", "Tuning the NLI model"]));

  const text = `${NEW_NOTE} The cottage has a gas boiler.`;
  const record = await extractor.extract(text);
  expect(record.mentions).toContainEqual(expect.objectContaining({ type: "Drug", quote: "morphine" }));
  expect(record.values).toMatchObject([{ value: "gas" }]);
  const folder = makeFolder();
  await extractor.save(folder);
  expect(await extract(text, { schema: folder })).toEqual(record);
});
