import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { OnProgress } from "../../core/progress.js";
import { cacheFolder, cachePath, cacheWriteError } from "../cache-folder.js";
import { fingerprintOf } from "../fingerprint.js";
import type { WeightsFile } from "../graph/emit-onnx.js";
import { remote } from "../workers/pool.js";
import type { Service } from "../workers/service.js";
import { writeAtomically } from "../write-atomically.js";
import type { Recipe } from "./compile-transformer.js";

/** Raise this with any change to what the compiled graphs compute. */
const GRAPH_VERSION = 2;

export function recipeFingerprint({ checkpoint, ...rest }: Recipe): string {
  return fingerprintOf(GRAPH_VERSION, checkpoint.fingerprint, rest);
}

function weightsBeside(graph: string): string {
  return graph.replace(/onnx$/, "weights");
}

const compiler: Service<Recipe, string, void> = {
  module: "models/transformer/graph-file.js",
  async open(recipe) {
    const { compileTransformer } = await import("./compile-transformer.js");
    return {
      async call(path) {
        const weights: WeightsFile = { name: basename(weightsBeside(path)), chunks: [] };
        const model = await compileTransformer(recipe, weights);
        try {
          await writeAtomically(weightsBeside(path), weights.chunks);
          await writeAtomically(path, model);
        } catch (error) {
          throw cacheWriteError(error);
        }
      },
      close: () => Promise.resolve(),
    };
  },
};
export default compiler;

let scratch: string | undefined;

/** A folder that lasts as long as the process. */
function scratchFolder(): string {
  if (scratch) return scratch;
  const folder = (scratch = mkdtempSync(join(tmpdir(), "adduce-")));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The path of the recipe's ONNX file, which is compiled the first time. Unless `keep` is set, it stays out of the cache. */
export async function graphFile(recipe: Recipe, keep: boolean, onProgress?: OnProgress): Promise<string> {
  const path = join(keep ? cachePath("graphs") : scratchFolder(), `${recipeFingerprint(recipe)}.onnx`);
  if (existsSync(path) && existsSync(weightsBeside(path))) return path;
  if (keep) cacheFolder("graphs");
  const report = (done: number): void =>
    onProgress?.({ task: `Preparing ${recipe.checkpoint.name}`, done, total: 1, unit: "steps" });
  report(0);
  await remote(compiler, recipe).callAlone(path);
  report(1);
  return path;
}
