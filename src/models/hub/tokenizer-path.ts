import { join } from "node:path";
import { AdduceError, messageOf } from "../../core/errors.js";
import { cachePath } from "../cache-folder.js";
import { buildTokenizer } from "./build-tokenizer.js";
import { FILES } from "./checkpoint-files.js";
import type { Snapshot } from "./checkpoint.js";
import { readNote, writeNote } from "./notes.js";
import { sizeOf } from "./size-of.js";

const SIZE_NOTE = "size.json";

/** The checkpoint's own tokenizer.json, or else one built in the cache, so that a user's folder is never written to. */
export async function tokenizerPath(model: string, snapshot: Snapshot): Promise<string> {
  if (snapshot.names.includes(FILES.tokenizer)) return join(snapshot.folder, FILES.tokenizer);
  const home = ["tokenizers", snapshot.fingerprint];
  const path = cachePath(...home, FILES.tokenizer);
  const size = sizeOf(path);
  if (size !== undefined && size === readNote<number>(home, SIZE_NOTE)) return path;
  let tokenizer: object;
  try {
    tokenizer = buildTokenizer(snapshot);
  } catch (cause) {
    const reason = messageOf(cause).replaceAll(/\s+/g, " ");
    throw new AdduceError(
      "model-unsupported",
      `Model ${model} has no tokenizer.json, and its vocabulary is not RoBERTa's or BERT's kind (${reason}). Name a folder that has a tokenizer.json beside the weights.`,
      { cause },
    );
  }
  await writeNote(home, FILES.tokenizer, tokenizer);
  await writeNote(home, SIZE_NOTE, sizeOf(path));
  return path;
}
