import type { DocumentRecord } from "#src/core/record";
import { petFolds, schemaOf } from "../public-data.js";
import { scorePet, type SpanFigures } from "../scoring.js";
import { atLeast, row } from "../table.js";
import type { Suite } from "../workspace.js";

const FEW = 10;

export const pet: Suite = {
  about:
    "Exact micro F1 on PET, pooled over its five folds. Each fold learns from 36 documents, where the language models saw 3 in each call.",
  async run(workspace) {
    const gold: DocumentRecord[] = [];
    const runs: Record<"raw" | "given" | "few", DocumentRecord[]> = { raw: [], given: [], few: [] };
    for (const [index, fold] of workspace.cut(petFolds()).entries()) {
      const [name, train, test] = [`fold-${index + 1}`, workspace.cut(fold.train), workspace.cut(fold.test)];
      const all = await workspace.learn(name, schemaOf("pet"), train);
      const few = await workspace.learn(`${name}-few`, schemaOf("pet"), train.slice(0, FEW));
      gold.push(...test);
      runs.raw.push(...(await workspace.extract(name, all.model, test)).predicted);
      runs.given.push(...(await workspace.extract(`${name}-given`, all.model, test, "--given", "mentions")).predicted);
      runs.few.push(...(await workspace.extract(`${name}-few`, few.model, test)).predicted);
    }
    const score = (predicted: DocumentRecord[]): Promise<SpanFigures> => scorePet(workspace, gold, predicted);
    const [raw, given, few] = [await score(runs.raw), await score(runs.given), await score(runs.few)];
    return [
      row("Raw text: mentions", raw.mentions, atLeast(0.82), "GPT-4 class: 0.744"),
      row("Raw text: relations", raw.relations, atLeast(0.71), "GPT-4 class: 0.567"),
      row("Gold mentions: relations", given.relations, atLeast(0.92), "GPT-4 class: 0.891; Claude 3 Opus: 0.914"),
      row("Gold mentions: entities", given.entities, atLeast(0.78), "GPT-4 class: 0.740"),
      row(`From ${FEW} documents: mentions`, few.mentions, atLeast(0.76), "GPT-4 class: 0.744"),
      row(`From ${FEW} documents: relations`, few.relations, undefined, "GPT-4 class: 0.567"),
    ];
  },
};
