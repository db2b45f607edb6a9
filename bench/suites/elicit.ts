import type { DocumentRecord } from "#src/core/record";
import type { Variable } from "#src/core/schema";
import { findWords } from "#src/core/words";
import { Reading } from "#src/extractors/reading";
import { isContentWord } from "#src/extractors/search/terms";
import { keywordExtractor } from "#src/extractors/variables/keyword-extractor";
import { openEngine } from "#src/learning/engine";
import { planLearning } from "#src/learning/plan-learning";
import { Pipeline } from "#src/pipeline/pipeline";
import { recordsOf, schemaOf } from "../public-data.js";
import { scoreValues } from "../scoring.js";
import { row } from "../table.js";
import type { Suite } from "../workspace.js";

function withKeywords(variable: Variable): Variable {
  const { description = "" } = variable;
  return {
    ...variable,
    keywords: findWords(description)
      .map(({ start, end }) => description.slice(start, end))
      .filter(isContentWord),
  };
}

export const elicit: Suite = {
  about:
    "Each of ELICIT's four functions alone, then all four merged, on ContractNLI dev with the top 3. The schema has no keywords, so `keywords` is given the content words of each variable's description, which point to `yes`.",
  async run(workspace) {
    const [schema, gold] = [schemaOf("contract-nli"), workspace.cut(recordsOf("contract-nli", "dev"))];
    const plan = await planLearning({ schema, extractors: ["search", "qa-nli", "qa-similarity"], cache: false });
    const engine = await openEngine(plan);
    const all = [keywordExtractor(plan.schema.variables.map(withKeywords)), ...engine.pipeline.extractors];
    const runs = [...all.map((one) => [one.name, [one]] as const), ["merged", all] as const].map(
      ([name, extractors]) => ({
        name,
        pipeline: new Pipeline(plan.schema, extractors),
        predicted: [] as DocumentRecord[],
      }),
    );
    try {
      for (const { id, text } of gold) {
        // A reading remembers the QA model's answers, which take nearly all the time.
        const reading = new Reading({ id, text }, { top: 3 });
        for (const { pipeline, predicted } of runs) predicted.push(await pipeline.read(reading));
      }
    } finally {
      await engine.close();
    }
    const rows = [];
    for (const { name, predicted } of runs) {
      workspace.write(`${name}.predicted`, predicted);
      const [problem] = predicted.flatMap(({ problems = [] }) => problems);
      if (problem) throw new Error(problem.message);
      const figures = await scoreValues(workspace, schema, gold, predicted);
      const published = (figure: string): string | undefined =>
        name === "merged" ? `ELICIT as published, on 3 agreements: ${figure}` : undefined;
      rows.push(
        row(`${name}: recall@1`, figures["recall@1"], undefined, published("0.36")),
        row(`${name}: recall@3`, figures["recall@3"], undefined, published("0.50")),
      );
    }
    return rows;
  },
};
