import { readdirSync } from "node:fs";
import { findingsOf } from "#src/core/examples/keep-judged";
import { total } from "#src/core/numbers";
import { dataPath } from "../../paths.js";
import type { Row } from "../../table.js";
import type { Workspace } from "../../workspace.js";

const CONFIDENT = 0.8;

/** A real PDF's name starts with its kind, which is the name of the preset that suits it. */
export async function wrongKindRows(workspace: Workspace, preset: string): Promise<Row[]> {
  const names = readdirSync(dataPath("data/documents")).filter(
    (name) => name.endsWith(".pdf") && !name.startsWith(`${preset}-`),
  );
  const files = workspace.cut(names).map((name) => dataPath("data/documents", name));
  const { predicted } = await workspace.extractFiles(`${preset}-wrong-kind`, preset, files);
  const pages = total(predicted.map(({ pages = [] }) => pages.length));
  const countRow = (figure: string, least: number): Row => {
    const each = predicted.map(
      (record) => findingsOf(record).filter(({ confidence = 1 }) => confidence >= least).length,
    );
    return {
      figure: `${preset}, on ${files.length} PDFs of another kind (${pages} pages): ${figure}`,
      value: total(each),
      each,
      unit: "count",
    };
  };
  return [countRow("findings", 0), countRow(`those with confidence ${CONFIDENT} or more`, CONFIDENT)];
}
