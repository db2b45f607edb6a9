import { AdduceError } from "../../core/errors.js";

export const FILES = {
  config: "config.json",
  weights: "model.safetensors",
  pooling: "1_Pooling/config.json",
  tokenizer: "tokenizer.json",
  tokenizerConfig: "tokenizer_config.json",
  bytePairVocabulary: "vocab.json",
  merges: "merges.txt",
  wordPieceVocabulary: "vocab.txt",
} as const;

/** The names of the files to use from a folder or a repository, given a way to ask whether it has one. */
export async function checkpointFiles(
  model: string,
  has: (name: string) => boolean | Promise<boolean>,
): Promise<string[]> {
  const unsupported = (reason: string) => new AdduceError("model-unsupported", `Model ${model} ${reason}`);
  const ifPresent = async (name: string) => ((await has(name)) ? [name] : []);

  async function tokenizerFiles(): Promise<string[]> {
    if (await has(FILES.tokenizer)) return [FILES.tokenizer];
    const settings = await ifPresent(FILES.tokenizerConfig);
    if ((await has(FILES.bytePairVocabulary)) && (await has(FILES.merges))) {
      return [FILES.bytePairVocabulary, FILES.merges, ...settings];
    }
    if (await has(FILES.wordPieceVocabulary)) return [FILES.wordPieceVocabulary, ...settings];
    throw unsupported(
      "has no tokenizer.json, vocab.json with merges.txt, or vocab.txt. Save its fast tokenizer beside the weights with transformers' save_pretrained, and name that folder.",
    );
  }

  if (!(await has(FILES.config))) {
    throw unsupported("has no config.json. Name a checkpoint in the transformers layout.");
  }
  if (!(await has(FILES.weights))) {
    throw unsupported(
      (await has(`${FILES.weights}.index.json`))
        ? `has its weights in shards. Save it as one model.safetensors with transformers' save_pretrained(folder, max_shard_size="100GB"), and name that folder.`
        : "has no model.safetensors, and other formats such as pytorch_model.bin are not read. Convert it with transformers' save_pretrained, and name that folder.",
    );
  }
  return [FILES.config, ...(await tokenizerFiles()), ...(await ifPresent(FILES.pooling)), FILES.weights];
}
