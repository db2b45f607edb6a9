import { isDeepStrictEqual } from "node:util";
import type { Counts } from "#src/core/metrics/counts";
import { scoreBySimilarity } from "#src/core/metrics/score-by-similarity";
import { mean } from "#src/core/numbers";
import type { Document } from "#src/core/record";
import { learn } from "#src/learn";
import { dataPath } from "../paths.js";
import { type CorpusListing, listingOfCorpus, readLines, recordsOf, schemaOf } from "../public-data.js";
import { costRows } from "../run-adduce.js";
import { scoreWills } from "../scoring.js";
import { atLeast, exactly, type Row, row } from "../table.js";
import type { Suite, Workspace } from "../workspace.js";

/** In the order of the corpus's bits. */
const ROUTED_TYPES = [
  "WillCreation",
  "Direction",
  "Bequest",
  "Nomination",
  "SignWill",
  "Attestation",
  "Authorization",
  "Revocation",
  "Excuse",
];

interface ScorerCase {
  gold: CorpusListing;
  prediction: CorpusListing;
  expected: unknown;
}

async function routerAccuracy(model: string, segments: readonly Document[]): Promise<number> {
  const labels = readLines<{ id: string; bits: number[] }>(dataPath("data/wills/event-bits.jsonl"));
  const bitsOf = new Map(labels.map(({ id, bits }) => [id, bits]));
  const extractor = await learn({ schema: model, cache: false });
  const right = segments.flatMap(({ id, text }) => {
    const sentences = extractor.route(text);
    return ROUTED_TYPES.map(
      (type, bit) => Number(sentences.some(({ events }) => (events[type] ?? 0) >= 0.5)) === bitsOf.get(id)![bit],
    );
  });
  await extractor.close();
  return mean(right.map(Number));
}

function scorerCasesRow(): Row {
  const asExpected = ({ right, predicted, gold }: Counts): object => ({
    tp: right,
    fp: predicted - right,
    fn: gold - right,
  });
  const cases = readLines<ScorerCase>(dataPath("data/wills/scorer-cases.jsonl"));
  const reproduced = cases.filter(({ gold, prediction, expected }) => {
    const { strings, events } = scoreBySimilarity(listingOfCorpus(gold), listingOfCorpus(prediction));
    return isDeepStrictEqual(expected, { entities: asExpected(strings), events: asExpected(events) });
  });
  return {
    figure: "Scorer cases reproduced",
    value: reproduced.length,
    unit: "count",
    goal: exactly(cases.length),
    comparedWith: "the authors' evaluator",
  };
}

export function learnWills(workspace: Workspace, ...flags: string[]): ReturnType<Workspace["learn"]> {
  return workspace.learn("pool", schemaOf("wills"), workspace.cut(recordsOf("wills", "pool")), ...flags);
}

/** The four figures on a split. Goals and published figures are for the test split. */
export async function willsRows(workspace: Workspace, model: string, split: "test" | "dev"): Promise<Row[]> {
  const gold = workspace.cut(recordsOf("wills", split));
  const figures = scoreWills(workspace, gold, (await workspace.extract(`wills-${split}`, model, gold)).predicted);
  const rows = [
    row(`Wills ${split}: entities`, figures.entities, atLeast(0.85), "GPT-4: 0.764; GPT-4o mini: 0.771"),
    row(`Wills ${split}: events`, figures.events, atLeast(0.8), "GPT-4: 0.670; GPT-4o mini: 0.707"),
    row(`Wills ${split}: strict entities`, figures.strict_entities, atLeast(0.85)),
    row(`Wills ${split}: strict events`, figures.strict_events, atLeast(0.56)),
  ];
  return split === "test" ? rows : rows.map((shown) => ({ ...shown, goal: undefined, comparedWith: undefined }));
}

export const wills: Suite = {
  about:
    "F1 after learning from the whole pool, of which the language models saw 5 examples a class. Half of test nearly repeats a pool segment, and the paper's scorer ignores entity types, hence the strict figures. A router bit is set when any sentence gives the type at least 0.5.",
  async run(workspace) {
    const { model, cost } = await learnWills(workspace);
    const router = async (split: string): Promise<{ value: number }> => ({
      value: await routerAccuracy(model, workspace.cut(recordsOf("wills", split))),
    });
    return [
      ...(await willsRows(workspace, model, "test")),
      ...(await willsRows(workspace, model, "dev")),
      row("Router, test: bits right", await router("test"), atLeast(0.975), "GPT-3.5: 0.967"),
      row("Router, dev: bits right", await router("dev")),
      ...costRows("Learning", cost, { seconds: 60, gigabytes: 2 }),
      scorerCasesRow(),
    ];
  },
};
