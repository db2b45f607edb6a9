import { readFileSync } from "node:fs";
import { join } from "node:path";
import { FILES } from "./checkpoint-files.js";
import type { Snapshot } from "./checkpoint.js";

/** The part of tokenizer_config.json that changes how text is split. */
interface Settings {
  do_lower_case?: boolean;
  strip_accents?: boolean | null;
  tokenize_chinese_chars?: boolean;
  add_prefix_space?: boolean;
}

type Vocabulary = Record<string, number>;

/** The content of a tokenizer.json for a checkpoint that has only the older vocabulary files of RoBERTa or BERT. */
export function buildTokenizer({ folder, names }: Snapshot): object {
  const read = (name: string) => readFileSync(join(folder, name), "utf8");
  const lines = (name: string) =>
    read(name)
      .replace(/\r?\n$/, "")
      .split(/\r?\n/);
  const settings: Settings = names.includes(FILES.tokenizerConfig) ? JSON.parse(read(FILES.tokenizerConfig)) : {};
  const stages = names.includes(FILES.merges)
    ? bytePairStages(JSON.parse(read(FILES.bytePairVocabulary)), lines(FILES.merges), settings)
    : wordPieceStages(lines(FILES.wordPieceVocabulary), settings);
  return { version: "1.0", truncation: null, padding: null, ...stages };
}

function bytePairStages(vocab: Vocabulary, merges: string[], settings: Settings): object {
  const spacing = { add_prefix_space: settings.add_prefix_space ?? false, trim_offsets: true };
  return {
    added_tokens: specialTokens(vocab, ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]),
    normalizer: null,
    pre_tokenizer: { type: "ByteLevel", ...spacing },
    post_processor: { type: "RobertaProcessing", ...frame(vocab, "<s>", "</s>"), ...spacing },
    decoder: { type: "ByteLevel", ...spacing },
    model: {
      type: "BPE",
      vocab,
      merges: merges.filter((line) => line && !line.startsWith("#version")),
    },
  };
}

function wordPieceStages(pieces: string[], settings: Settings): object {
  const vocab = Object.fromEntries(pieces.map((piece, id) => [piece, id]));
  return {
    added_tokens: specialTokens(vocab, ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]),
    normalizer: {
      type: "BertNormalizer",
      clean_text: true,
      handle_chinese_chars: settings.tokenize_chinese_chars ?? true,
      strip_accents: settings.strip_accents ?? null,
      lowercase: settings.do_lower_case ?? true,
    },
    pre_tokenizer: { type: "BertPreTokenizer" },
    post_processor: { type: "BertProcessing", ...frame(vocab, "[CLS]", "[SEP]") },
    decoder: { type: "WordPiece", prefix: "##", cleanup: true },
    model: {
      type: "WordPiece",
      unk_token: "[UNK]",
      continuing_subword_prefix: "##",
      max_input_chars_per_word: 100,
      vocab,
    },
  };
}

/** The tokens that open and close a sequence. Another family of model has other ones, and must not be tokenised as these. */
function frame(vocab: Vocabulary, cls: string, sep: string): object {
  const absent = [cls, sep].find((token) => vocab[token] === undefined);
  if (absent) throw new Error(`the vocabulary has no ${absent}`);
  return { cls: [cls, vocab[cls]], sep: [sep, vocab[sep]] };
}

function specialTokens(vocab: Vocabulary, tokens: string[]): object[] {
  return tokens
    .filter((content) => content in vocab)
    .map((content) => ({
      id: vocab[content],
      content,
      special: true,
      single_word: false,
      // RoBERTa's mask stands for a word together with the space before it.
      lstrip: content === "<mask>",
      rstrip: false,
      normalized: false,
    }));
}
