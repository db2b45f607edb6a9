import { existsSync } from "node:fs";
import { cacheFolder, cachePath, cacheWriteError } from "../cache-folder.js";
import { fingerprintOf } from "../fingerprint.js";
import { remote } from "../workers/pool.js";
import type { Service } from "../workers/service.js";
import { writeAtomically } from "../write-atomically.js";
import type { Recipe } from "./compile-transformer.js";

/** Raise this with any change to what the compiled graphs compute. */
const GRAPH_VERSION = 1;

export function recipeFingerprint({ checkpoint, ...rest }: Recipe): string {
  return fingerprintOf(GRAPH_VERSION, checkpoint.fingerprint, rest);
}

const compiler: Service<Recipe, string, void> = {
  module: "models/transformer/graph-file.js",
  async open(recipe) {
    const { compileTransformer } = await import("./compile-transformer.js");
    return {
      async call(path) {
        const bytes = await compileTransformer(recipe);
        await writeAtomically(path, bytes).catch((error: unknown) => Promise.reject(cacheWriteError(error)));
      },
      close: () => Promise.resolve(),
    };
  },
};
export default compiler;

/** The path of the recipe's ONNX file, which is compiled into the cache the first time. */
export async function graphFile(recipe: Recipe, onCompiling?: () => void): Promise<string> {
  const path = cachePath("graphs", `${recipeFingerprint(recipe)}.onnx`);
  if (existsSync(path)) return path;
  cacheFolder("graphs");
  onCompiling?.();
  await remote(compiler, recipe).callAlone(path);
  return path;
}
