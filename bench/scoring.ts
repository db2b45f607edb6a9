import { execFileSync } from "node:child_process";
import { groupBy } from "#src/core/lists";
import { f1Of, sumCounts } from "#src/core/metrics/counts";
import { listingOf } from "#src/core/metrics/listing";
import { scoreBySimilarity } from "#src/core/metrics/score-by-similarity";
import type { DocumentRecord } from "#src/core/record";
import { itemsOf } from "#src/core/schema";
import { evaluate } from "#src/evaluation/evaluate";
import type { Evaluation } from "#src/evaluation/evaluation";
import { pairRecords } from "#src/evaluation/pair-records";
import { readExamples } from "#src/learning/read-examples";
import { loadSchema } from "#src/pipeline/load-schema";
import { dataPath } from "./paths.js";
import { type CorpusListing, listingOfCorpus, parseLines, readLines, schemaOf } from "./public-data.js";
import type { Measure } from "./table.js";
import type { Workspace } from "./workspace.js";

// Each figure is worked out by the product's own metrics, and again by the scorer that comes with the data.

/** The figures have the names that the independent scorer gives them. */
export type ValueFigures = Record<
  "recall@1" | "recall@3" | "precision@1" | "minority_recall@3" | "calibration_error" | "abstain_auc",
  Measure
>;
export type SpanFigures = Record<"mentions" | "entities" | "relations", Measure>;
export type WillsFigures = Record<"entities" | "events" | "strict_entities" | "strict_events", Measure>;

type Records = readonly DocumentRecord[];

/** PET resolves entities of these types only. */
const RESOLVED_TYPES = ["actor", "activity data"];

export function runScorer<T>(
  workspace: Workspace,
  task: "values" | "spans" | "wills" | "review",
  gold: readonly object[],
  predicted: Records,
): T[] {
  const files = [workspace.write("scorer.gold", gold), workspace.write("scorer.predicted", predicted)];
  return parseLines(
    execFileSync("python3", [dataPath("score"), task, ...files], { encoding: "utf8", maxBuffer: Infinity }),
  );
}

function beside<Name extends string>(
  ours: Record<Name, number | undefined>,
  [theirs]: Partial<Record<Name, number>>[],
): Record<Name, Measure> {
  const names = Object.keys(ours) as Name[];
  return Object.fromEntries(names.map((name) => [name, { value: ours[name], independent: theirs![name] }])) as Record<
    Name,
    Measure
  >;
}

async function evaluateAll(source: string, gold: Records, predicted: Records): Promise<Evaluation> {
  const schema = await loadSchema(source);
  const complete = itemsOf(schema).map(({ name }) => name);
  const examples = (await readExamples(gold, schema)).map((record) => ({ ...record, complete }));
  const { pairs, warnings } = pairRecords(examples, predicted);
  if (warnings.length > 0) throw new Error(warnings.join(" "));
  return evaluate(pairs, schema);
}

/** The independent scorer reads one gold finding for each variable and speaker, with all its evidence. */
function withMergedValues({ id, values = [] }: DocumentRecord): object {
  const groups = groupBy(
    values.filter(({ value }) => value !== null),
    ({ variable, speaker }) => `${variable}\n${speaker}`,
  );
  return {
    id,
    values: Array.from(groups.values(), (same) => ({
      ...same[0],
      evidence: same.flatMap(({ evidence = [] }) => evidence),
    })),
  };
}

export async function scoreValues(
  workspace: Workspace,
  schema: string,
  gold: Records,
  predicted: Records,
): Promise<ValueFigures> {
  const { candidates, confidence } = await evaluateAll(schema, gold, predicted);
  const [first, , third] = candidates!.atK;
  const ours = {
    "recall@1": first!.recall.value,
    "recall@3": third!.recall.value,
    "precision@1": first!.precision.value,
    "minority_recall@3": third!.minorityRecall?.value ?? 0,
    calibration_error: confidence.values?.calibrationError ?? 0,
    abstain_auc: candidates!.abstention.auc,
  };
  return beside(ours, runScorer(workspace, "values", gold.map(withMergedValues), predicted));
}

export async function scorePet(workspace: Workspace, gold: Records, predicted: Records): Promise<SpanFigures> {
  const { mentions, entities, relations } = (await evaluateAll(schemaOf("pet"), gold, predicted)).strict;
  const resolved = sumCounts(entities!.types.filter(({ name }) => RESOLVED_TYPES.includes(name)));
  const ours = { mentions: mentions!.f1.value, entities: f1Of(resolved), relations: relations!.f1.value };
  return beside(ours, runScorer(workspace, "spans", gold, predicted));
}

/** The lenient figures depend on the order and the ids of the gold, so they take it from the corpus itself. */
export async function scoreWills(workspace: Workspace, gold: Records, predicted: Records): Promise<WillsFigures> {
  const { lenient, strict } = await evaluateAll(schemaOf("wills"), gold, predicted);
  const byId = new Map(predicted.map((record) => [record.id, record]));
  const corpus = ["dev", "test"]
    .flatMap((split) => readLines<CorpusListing & { id: string }>(dataPath("data/wills", `${split}.jsonl`)))
    .filter(({ id }) => byId.has(id));
  const counts = corpus.map((segment) =>
    scoreBySimilarity(listingOfCorpus(segment), listingOf(byId.get(segment.id)!, "predicted")),
  );
  const ours = {
    entities: f1Of(sumCounts(counts.map(({ strings }) => strings))),
    events: f1Of(sumCounts(counts.map(({ events }) => events))),
    strict_entities: lenient!.scorers.distinctStrings!.f1.value,
    strict_events: strict.events!.f1.value,
  };
  return beside(ours, runScorer(workspace, "wills", corpus, predicted));
}
