import type { Range } from "../../core/span.js";
import { isMarkerAlone } from "./list-marker.js";

const words = (list: string) => new Set(list.trim().split(/\s+/));

/** These never end a sentence. */
const PREFIXES = words(`
  mr mrs ms messrs mx dr prof rev hon gen col capt lt sgt det insp supt sen rep gov mme mlle sra hr fr
  e.g eg i.e ie cf viz v vs approx incl excl esp resp z.b bzw vgl p.o w.e.f`);

/** These are also words, and count as abbreviations only before a number. */
const NUMBERED = words(`
  no nos nr art arts sec secs para paras par cl ch cap fig figs vol p pp pg reg sch ex ext tel ref rs ca
  jan feb mar apr jun jul aug sep sept oct nov dec`);

/** These, like initials and "U.S.", end a sentence only before one of `OPENERS`. */
const ABBREVIATIONS = words(`
  inc ltd co corp llc llp plc pty pvt pte bros jr sr esq st mt ave blvd rd ste apt dept govt univ assn etc al seq
  ann stat supp cir civ proc fed ct cal tenn ph.d sp`);

const OPENERS = words(`
  A After All An Any As At Both But Each Either For He Her His However I If In It Its My Neither No Nothing On Once
  Otherwise Our She Such That The Their Then There These They This Those Upon We What When Where You Your`);

/** Closing punctuation, with the quotes, brackets and emoji that trail it. */
const STOP =
  /[\p{Sentence_Terminal}…]+(?:["'”’»)\]」』）*_]| ["”)](?=\s\p{Lu}|$)| ?\p{Extended_Pictographic}|\p{Emoji_Modifier}|\uFE0F|\u200D){0,24}/gu;
const ENDS_IN_ITEM_NUMBER = /(?:[:;]\s(?:(?:and|or)\s)?|\n)(?:\d{1,2}|[a-z]|[ivx]+)$/;
/** Before a stop and a lower-case word, this is most likely an abbreviation that no list has. */
const ENDS_IN_SHORT_NAME = /\S \p{Lu}\p{Ll}{0,3}$/u;
const CONTEXT_LENGTH = 24;

/** The sentences of one block. Each decision reads a few characters either side of a stop, so time is linear. */
export function sentenceRanges(text: string, block: Range): Range[] {
  const body = text.slice(block.start, block.end);
  const sentences: Range[] = [];
  let start = 0;
  for (const { 0: stop, index } of body.matchAll(STOP)) {
    const end = index + stop.length;
    const next = body.length - body.slice(end).trimStart().length;
    const after = body.slice(next, next + CONTEXT_LENGTH);
    // The stops of other scripts need no space after them, and serve no other purpose.
    const isBoundary =
      !/^[.!?…．]/.test(stop) ||
      (next > end && endsSentence(body.slice(Math.max(start, index - CONTEXT_LENGTH), index), stop, after));
    if (!isBoundary || !/[\p{L}\p{N}]/u.test(after) || isMarkerAlone(body.slice(start, end))) continue;
    if (isMarkerAlone(body.slice(next))) break;
    sentences.push({ start: block.start + start, end: block.start + end });
    start = next;
  }
  sentences.push({ start: block.start + start, end: block.end });
  return sentences;
}

function endsSentence(before: string, stop: string, after: string): boolean {
  if (/^[,;:.)\]]/.test(after)) return false;
  const continuesInLowerCase = /^\p{Ll}(?![.)]\s)/u.test(after);
  if (continuesInLowerCase && /\.\.|[…"'”’»)\]]/.test(stop)) return false;
  if (!/^\.(?!\.)/.test(stop)) return true;

  const word = lastWord(before);
  const lower = word.toLowerCase();
  if (PREFIXES.has(lower) && word !== "V" && word !== "HR") return false;
  if (NUMBERED.has(lower) && /^(?:[\d[#_(]|[IVX]{2}|[A-Z]+[-/]?\d|[A-Z]+\/)/.test(after)) return false;
  if (lower.endsWith("str") && /^\d/.test(after)) return false;
  if (ABBREVIATIONS.has(lower) || /^(?:\p{L}{1,2}\.)+\p{L}$|^\p{Lu}$/u.test(word)) {
    return OPENERS.has(/^["“]?(\p{L}+)(?![.\p{L}])/u.exec(after)?.[1] ?? "");
  }
  if (ENDS_IN_ITEM_NUMBER.test(before)) return false;
  return !(continuesInLowerCase && ENDS_IN_SHORT_NAME.test(before));
}

/** Text that was tokenised has a space before the stop. */
function lastWord(before: string): string {
  const text = before.trimEnd();
  let start = text.length;
  while (start > 0 && !/[\s([“"/*,-]/.test(text[start - 1]!)) start--;
  return text.slice(start);
}
