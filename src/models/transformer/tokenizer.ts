import type { Tokenizer as NativeTokenizer } from "tokenizers";
import { AdduceError, messageOf } from "../../core/errors.js";
import type { Range } from "../../core/span.js";
import type { Checkpoint } from "../hub/fetch-checkpoint.js";

/** What a transformer reads at once. */
export interface Sequence {
  ids: number[];
  /** Where the second text of a pair starts, for a model that tells the two apart by segment. */
  secondSegment?: number;
  /** The tokens whose outputs are wanted; all of them if absent. */
  rows?: number[];
}

const MOST_REMEMBERED_WORDS = 200_000;

export class Tokenizer {
  private remembered = new Map<string, number[]>();

  private constructor(
    private readonly native: NativeTokenizer,
    private readonly marks: { first: number; between: number[]; last: number; hasSegments: boolean },
  ) {}

  static async open(checkpoint: Checkpoint): Promise<Tokenizer> {
    const { default: library } = await import("tokenizers");
    let native: NativeTokenizer;
    try {
      native = library.Tokenizer.fromFile(checkpoint.tokenizer);
    } catch (cause) {
      throw new AdduceError("model-unsupported", `${checkpoint.tokenizer} is not a tokenizer: ${messageOf(cause)}`, {
        cause,
      });
    }
    native.disablePadding();
    native.disableTruncation();
    const sample = await native.encode("a", "a");
    const isSpecial = sample.getSpecialTokensMask();
    const [first, ...rest] = sample.getIds().filter((_, index) => isSpecial[index]);
    if (first === undefined || rest.length < 2) {
      throw new AdduceError(
        "model-unsupported",
        `${checkpoint.tokenizer} does not mark where texts start and end, as BERT's does.`,
      );
    }
    return new Tokenizer(native, {
      first,
      between: rest.slice(0, -1),
      last: rest.at(-1)!,
      hasSegments: sample.getTypeIds().includes(1),
    });
  }

  /** The tokens of each text, with no special ones added. */
  async encode(texts: readonly string[]): Promise<number[][]> {
    const encodings = await this.native.encodeBatch(
      texts.map((text) => text.toWellFormed()),
      { addSpecialTokens: false },
    );
    return encodings.map((encoding) => encoding.getIds());
  }

  /** The tokens of each word. Words are encoded apart, so no token straddles two and each has at least one. */
  async encodeWords(text: string, words: readonly Range[]): Promise<number[][]> {
    const spellings = words.map(({ start, end }, index) => {
      const gap = index === 0 || words[index - 1]!.end < start ? " " : "";
      return gap + text.slice(start, end).normalize("NFKC").replace(/[‘’]/, "'").replace(/[“”]/, '"');
    });
    if (this.remembered.size > MOST_REMEMBERED_WORDS) this.remembered = new Map();
    const { remembered } = this;
    const unseen = [...new Set(spellings.filter((spelling) => !remembered.has(spelling)))];
    const [blank, ...encoded] = unseen.length > 0 ? await this.encode(["_", ...unseen]) : [];
    for (const [index, ids] of encoded.entries()) remembered.set(unseen[index]!, ids.length > 0 ? ids : blank!);
    return spellings.map((spelling) => remembered.get(spelling)!);
  }

  single(ids: readonly number[]): Sequence {
    return { ids: [this.marks.first, ...ids, this.marks.last] };
  }

  pair(first: readonly number[], second: readonly number[]): Sequence {
    const opening = [this.marks.first, ...first, ...this.marks.between];
    return {
      ids: [...opening, ...second, this.marks.last],
      secondSegment: this.marks.hasSegments ? opening.length : undefined,
    };
  }
}
