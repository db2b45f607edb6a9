import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { Tokenizer } from "tokenizers";
import { expect, test } from "vitest";
import { isolateEnvironment, scratchFolder } from "../../testing/fake-hub.js";
import { DEFAULT_MODELS } from "./default-models.js";
import { fetchCheckpoint } from "./fetch-checkpoint.js";

const PIECES = "[PAD]\r\n[UNK]\r\n[CLS]\r\n[SEP]\r\nabel\r\nAbel\r\n";

function folderWith(files) {
  isolateEnvironment();
  const folder = scratchFolder();
  const all = { "config.json": "{}", "model.safetensors": "", ...files };
  for (const [name, content] of Object.entries(all)) writeFileSync(join(folder, name), content);
  return folder;
}

function vocabularyFiles({ vocab, merges }) {
  if (!merges) {
    const pieces = Object.keys(vocab).sort((a, b) => vocab[a] - vocab[b]);
    return { "vocab.txt": `${pieces.join("\n")}\n` };
  }
  return {
    "vocab.json": JSON.stringify(vocab),
    "merges.txt": `#version: 0.2\n${merges.join("\n")}\n`,
  };
}

async function encode(tokenizer, text, pair = null) {
  const encoding = await tokenizer.encode(text, pair);
  return [encoding.getIds(), encoding.getOffsets(), encoding.getTypeIds(), encoding.getWordIds()];
}

test.each([DEFAULT_MODELS.encoder, DEFAULT_MODELS.embedder])(
  "tokenises as %s's published tokenizer does",
  { timeout: 600_000 },
  async (model) => {
    const { tokenizer: path } = await fetchCheckpoint(model);
    const description = JSON.parse(readFileSync(path, "utf8"));
    const published = Tokenizer.fromString(JSON.stringify({ ...description, padding: null, truncation: null }));
    const folder = folderWith(vocabularyFiles(description.model));
    const built = Tokenizer.fromFile((await fetchCheckpoint(folder)).tokenizer);
    const words = [" ", "\n", "Abel's", " café", "遺言", "###", "<s>", "<mask>", "[MASK]", "£1,000"];
    const text = fc.string({
      unit: fc.oneof(fc.constantFrom(...words), fc.string({ unit: "grapheme", maxLength: 2 })),
    });
    await fc.assert(
      fc.asyncProperty(text, fc.option(text, { freq: 2 }), async (first, second) => {
        expect(await encode(built, first, second)).toEqual(await encode(published, first, second));
      }),
      { numRuns: 300 },
    );
  },
);

test.each([
  ["{}", [2, 4, 3]],
  ['{"do_lower_case":false}', [2, 5, 3]],
])("follows the settings %s", async (settings, ids) => {
  const folder = folderWith({ "vocab.txt": PIECES, "tokenizer_config.json": settings });
  const { tokenizer } = await fetchCheckpoint(folder);
  expect((await encode(Tokenizer.fromFile(tokenizer), "Abel"))[0]).toEqual(ids);
  expect(readdirSync(folder)).not.toContain("tokenizer.json");
});

test("builds a damaged tokenizer again", async () => {
  const folder = folderWith({ "vocab.txt": PIECES });
  const { tokenizer } = await fetchCheckpoint(folder);
  const content = readFileSync(tokenizer, "utf8");
  truncateSync(tokenizer, 10);
  await fetchCheckpoint(folder);
  expect(readFileSync(tokenizer, "utf8")).toBe(content);
});

test("refuses the vocabulary of another family", async () => {
  const folder = folderWith({ "vocab.json": '{"<|endoftext|>":0}', "merges.txt": "" });
  await expect(fetchCheckpoint(folder)).rejects.toThrow("the vocabulary has no <s>");
});
