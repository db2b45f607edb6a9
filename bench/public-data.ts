import { readFileSync } from "node:fs";
import type { Listing } from "#src/core/metrics/listing";
import type { DocumentRecord } from "#src/core/record";
import { dataPath } from "./paths.js";

export type DataSet = "contract-nli" | "wills" | "pet" | "casino";

/** Entities and events as the wills corpus writes them: an event's roles stand beside its id and type. */
export interface CorpusListing {
  entities: Listing["entities"];
  events: { id: string; type: string }[];
}

export function parseLines<T>(text: string): T[] {
  return text.split("\n").flatMap((line) => (line.trim() ? [JSON.parse(line) as T] : []));
}

export function readLines<T>(path: string): T[] {
  return parseLines(readFileSync(path, "utf8"));
}

export function schemaOf(set: DataSet): string {
  return dataPath("records", set, "schema.yaml");
}

export function recordsOf(set: DataSet, split: string): DocumentRecord[] {
  return readLines(dataPath("records", set, `${split}.jsonl`));
}

export function petFolds(): Record<"train" | "test", DocumentRecord[]>[] {
  const byId = new Map(recordsOf("pet", "all").map((record) => [record.id, record]));
  const look = (ids: string[]): DocumentRecord[] => ids.map((id) => byId.get(id)!);
  const folds = JSON.parse(readFileSync(dataPath("data/process/pet-folds.json"), "utf8")) as Record<
    "train" | "test",
    string[]
  >[];
  return folds.map(({ train, test }) => ({ train: look(train), test: look(test) }));
}

export function listingOfCorpus({ entities, events }: CorpusListing): Listing {
  return { entities, events: events.map(({ id, type, ...roles }) => ({ id, type, roles })) };
}
