// Learns the heads that ship with each preset, where they are stale. Name presets to rebuild those whatever their state.
import { mkdirSync } from "node:fs";
import { say, showProgress } from "#src/cli/terminal";
import { learnPart } from "#src/learning/learn-part";
import { writePart } from "#src/learning/learnt-files";
import { presetParts } from "#src/learning/preset-parts";
import { Models } from "#src/models/models";
import { presetNames, presetPath } from "#src/pipeline/load-schema";

const named = process.argv.slice(2);
const models = new Models({ onProgress: showProgress });
for (const preset of named.length > 0 ? named : presetNames()) {
  for (const { part, lessons, fingerprint, isFresh } of await presetParts(preset, models)) {
    if (isFresh && named.length === 0) continue;
    const folder = presetPath(preset, "learnt");
    mkdirSync(folder, { recursive: true });
    await writePart(folder, part, await learnPart(part, lessons, fingerprint, { models, onProgress: showProgress }));
    say(`${preset}: learnt ${part} from ${lessons.records.length} examples.`);
  }
}
