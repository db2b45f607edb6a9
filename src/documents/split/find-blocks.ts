import type { Range } from "../../core/span.js";
import { isMarkdownHeading, isTitled } from "./heading.js";
import { isMarkerAlone, listMarker } from "./list-marker.js";

/** Text whose usual line is longer than this has one paragraph to a line. */
const MAX_WRAP_WIDTH = 160;
const MIN_WRAPPED_LINE = 20;
const MIN_WRAPPED_TITLE = 50;

const LINE = /\S[^\n\r\f\u2028\u2029]*/g;
const BLANK_LINE = /\n[^\n]*\n|\r[^\n\r]*\r|[\f\u2029]/;
const RULE_OR_ROW = /^(?:\||```|[-=*_]{3,}$)/;
const FIELD = /^\p{Lu}[\p{L} -]{0,20}:/u;
const ENDS_SENTENCE = /\p{Sentence_Terminal}["'”’)\]」*]*$/u;
const ENDS_ITEM = /(?:[:;：；]| [–—]|[;,] (?:and|or|and\/or))$/;
const ENDS_MID_PHRASE = /(?:^|\s)(?:an?|and|any|as|at|by|for|from|in|its|my|of|on|or|such|that|the|this|to|with)$/;

interface Line extends Range {
  text: string;
}

/** The paragraphs, headings, list items and table rows in a range. Hard-wrapped lines are joined. */
export function findBlocks(text: string, range: Range): Range[] {
  const blocks: Range[] = [];
  let opening = "";
  let awaitsText = false;
  for (const lines of runsOfLines(text, range)) {
    const width = wrapWidth(lines);
    for (const [index, line] of lines.entries()) {
      if (awaitsText || (index > 0 && runsOn(lines[index - 1]!.text, line.text, opening, width))) {
        blocks.at(-1)!.end = line.end;
      } else {
        blocks.push({ start: line.start, end: line.end });
        opening = line.text;
      }
      awaitsText = isMarkerAlone(text.slice(blocks.at(-1)!.start, line.end));
    }
  }
  return blocks;
}

/** Trimmed lines, in the groups that blank lines make. */
function runsOfLines(text: string, range: Range): Line[][] {
  const runs: Line[][] = [];
  let last: Line | undefined;
  for (const match of text.slice(range.start, range.end).matchAll(LINE)) {
    const start = range.start + match.index;
    if (!last || BLANK_LINE.test(text.slice(last.end, start))) runs.push([]);
    const line = match[0].trimEnd();
    last = { start, end: start + line.length, text: line };
    runs.at(-1)!.push(last);
  }
  return runs;
}

/** The length of the line that holds the median character, or infinity if the lines are not wrapped prose. */
function wrapWidth(lines: Line[]): number {
  if (!lines.some(({ text }) => /[\p{Sentence_Terminal}:;,]$|^\p{Ll}/u.test(text.at(0)! + text.at(-1)!)))
    return Infinity;
  const lengths = Uint32Array.from(lines, ({ text }) => text.length).sort();
  let rest = lengths.reduce((sum, length) => sum + length) / 2;
  const width = lengths.find((length) => (rest -= length) <= 0)!;
  return width <= MAX_WRAP_WIDTH ? width : Infinity;
}

/** Whether `next` continues the block that began with the line `opening` and has reached `line`. */
function runsOn(line: string, next: string, opening: string, width: number): boolean {
  if (isMarkdownHeading(line) || isMarkdownHeading(next) || RULE_OR_ROW.test(line) || RULE_OR_ROW.test(next))
    return false;
  const ending = line.slice(-12);
  const isClosed = ENDS_SENTENCE.test(ending) || ENDS_ITEM.test(ending);
  const isFull =
    line.length + next.search(/\s|$/) >= 0.8 * width &&
    line.length >= (isTitled(line) ? MIN_WRAPPED_TITLE : MIN_WRAPPED_LINE);

  const marker = listMarker(next);
  if (marker) {
    // A wrap can put "(30) days" or "4.1 above" at the start of a line.
    const couldBeProse = /^(?:\(?\d|[A-Z]\.)/.test(marker) && !/^\(\d/.test(opening);
    return couldBeProse && !isClosed && !/ (?:and|or)$/.test(ending) && (isFull || ENDS_MID_PHRASE.test(ending));
  }
  if (ENDS_ITEM.test(ending)) return isFull && !ENDS_ITEM.test(next.slice(-12));
  if (isClosed) return isFull;
  if (/^\p{Ll}/u.test(next)) {
    const isChat = /^\p{Ll}/u.test(opening) && !listMarker(opening) && !ENDS_SENTENCE.test(next.slice(-12));
    return !isChat || (isFull && line.length >= MIN_WRAPPED_TITLE) || ENDS_MID_PHRASE.test(ending);
  }
  if (FIELD.test(next) && FIELD.test(line)) return false;
  return isFull || ENDS_MID_PHRASE.test(ending);
}
