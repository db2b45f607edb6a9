import type { Command } from "commander";
import { type ModelFlags, withModelFlags } from "../options.js";
import { say, showProgress } from "../terminal.js";

async function runDownload(names: ModelFlags): Promise<void> {
  const [{ MODEL_ROLES, Models }, { cachePath }] = await Promise.all([
    import("../../models/models.js"),
    import("../../models/cache-folder.js"),
  ]);
  const models = new Models({ models: names, onProgress: showProgress });
  for (const role of MODEL_ROLES) await models.get(role);
  say(`the models are in ${cachePath()}. To work offline elsewhere, copy that folder and set ADDUCE_CACHE to it.`);
}

export function addDownload(program: Command): void {
  withModelFlags(
    program.command("download").description("fetch and prepare every model, for a machine that will be offline"),
  ).action(runDownload);
}
