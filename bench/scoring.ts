import { execFileSync } from "node:child_process";
import { groupBy } from "#src/core/lists";
import { f1Of, sumCounts } from "#src/core/metrics/counts";
import { countDistinctStrings } from "#src/core/metrics/lenient-counts";
import { type Listing, listingOf } from "#src/core/metrics/listing";
import { matchEvents } from "#src/core/metrics/match-events";
import { countOutcomes } from "#src/core/metrics/outcome";
import { scoreBySimilarity } from "#src/core/metrics/score-by-similarity";
import type { DocumentRecord, Event } from "#src/core/record";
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
      evidence: same.flatMap(({ evidence }) => evidence),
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

/** The strict scorers compare strings, so the mentions need no offsets. */
function recordOfListing({ entities, events }: Listing): DocumentRecord {
  const mentions = entities.flatMap(({ id, type, texts = [] }) =>
    texts.map((quote) => ({ id, type, quote, start: 0, end: 0 })),
  );
  return { id: "", text: "", mentions, events: events as Event[] };
}

/** The gold comes from the corpus itself, as in the paper. Its conversion to records loses a few strings and fillers. */
export function scoreWills(workspace: Workspace, segments: Records, predictions: Records): WillsFigures {
  const byId = new Map(pairRecords(segments, predictions).pairs.map(({ gold, predicted }) => [gold.id, predicted]));
  const corpus = ["dev", "test"]
    .flatMap((split) => readLines<CorpusListing & { id: string }>(dataPath("data/wills", `${split}.jsonl`)))
    .filter(({ id }) => byId.has(id));
  const counts = corpus.map((segment) => {
    const [listing, predicted] = [listingOfCorpus(segment), byId.get(segment.id)!];
    const pair = { gold: recordOfListing(listing), predicted };
    return {
      ...scoreBySimilarity(listing, listingOf(predicted, "predicted")),
      strictStrings: countDistinctStrings(pair),
      strictEvents: countOutcomes(matchEvents(pair)),
    };
  });
  const f1 = (kind: keyof (typeof counts)[number]): number => f1Of(sumCounts(counts.map((own) => own[kind])));
  const ours = {
    entities: f1("strings"),
    events: f1("events"),
    strict_entities: f1("strictStrings"),
    strict_events: f1("strictEvents"),
  };
  return beside(ours, runScorer(workspace, "wills", corpus, predictions));
}
