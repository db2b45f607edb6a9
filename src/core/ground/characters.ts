import { foldCharacter } from "./fold-character.js";

/** `unspaced` is a letter of a script in which a word may end anywhere. Korean is one, for its particles. */
export const Kind = { letter: 0, digit: 1, unspaced: 2, symbol: 3, separator: 4 } as const;

export interface Character {
  length: number;
  folded: string;
  kind: number;
}

/**
 * What a span never splits: a flag, a Hangul syllable in parts, or a code point with its marks and joined emoji.
 * `Intl.Segmenter` would do, but it is quadratic on Node 20.
 */
const CLUSTER =
  /(?:\p{RI}{2}|[\u1100-\u115f가-힣][\u1160-\u11ff]*|[^])(?:[\p{M}\p{EMod}\u0e33\u0eb3\uff9e\uff9f\u{e0020}-\u{e007f}]|\u200d\p{ExtPict})*/uy;
const FIRST_MARK = 0x300;

const UNSPACED =
  /^[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}\p{sc=Tibt}]/u;
const SEPARATOR = /^(?![%‰&@#§])[\p{P}\p{Z}\p{Cc}|~]*$/u;

const ASCII = Array.from({ length: 128 }, (_, code) => describe(String.fromCharCode(code)));

/** Gives the character that starts at an offset of `text`. Each distinct one is folded once. */
export function characterReader(text: string): (offset: number) => Character {
  const known = new Map<string, Character>();
  return (offset) => {
    const code = text.charCodeAt(offset);
    if (code < ASCII.length && !(text.charCodeAt(offset + 1) >= FIRST_MARK)) return ASCII[code]!;
    CLUSTER.lastIndex = offset;
    const cluster = CLUSTER.exec(text)![0];
    if (!known.has(cluster)) known.set(cluster, describe(cluster));
    return known.get(cluster)!;
  };
}

function describe(cluster: string): Character {
  const folded = foldCharacter(cluster);
  return { length: cluster.length, folded, kind: kindOf(cluster, folded) };
}

function kindOf(cluster: string, folded: string): number {
  if (SEPARATOR.test(folded)) return Kind.separator;
  if (/^\p{Nd}/u.test(folded)) return Kind.digit;
  if (UNSPACED.test(folded)) return Kind.unspaced;
  return /^[\p{L}\p{Nl}]/u.test(cluster) ? Kind.letter : Kind.symbol;
}
