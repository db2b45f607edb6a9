import type { Range } from "../../core/span.js";
import type { Passage } from "../passage.js";
import { captionLength, isHeading, isMarkdownHeading } from "./heading.js";
import { asLeadIn } from "./lead-in.js";
import { listMarker, markerStyle } from "./list-marker.js";

const MAX_DEPTH = 6;
/** The style of an item that has no marker. */
const UNMARKED = "unmarked";
/** This leads in to every clause, and so says nothing about any. */
const OPENS_AGREEMENT = /parties (?:here(?:to|by) )*agree as follows:$/i;

interface List {
  leadIn: Range;
  /** The caption of the paragraph that holds the lead-in. */
  caption?: Range;
  /** The marker style of that paragraph, whose return ends the list. */
  outerStyle: string;
  /** The marker style of the items, once the first has come. */
  style?: string;
}

/** Follows headings and open lists through the blocks of one turn, or of a stretch that is in no turn. */
export class Outline {
  private heading?: Range;
  /** The caption of a numbered clause also covers its later paragraphs and its subclauses. */
  private clause?: { caption: Range; number: string };
  private lists: List[] = [];
  private lastLettered = "";

  constructor(
    private readonly text: string,
    private readonly isSpeech: boolean,
  ) {}

  /** The context of the next block, given its sentences and the block that follows it. */
  enter(sentences: Range[], following?: Range): Pick<Passage, "leadIns" | "heading"> {
    const { start, end } = sentences[0]!;
    const first = this.text.slice(start, end);
    const marker = listMarker(first);
    const style = this.styleOf(first, start);
    const isNumbered = style.startsWith("1");
    const length = this.isSpeech ? 0 : captionLength(first, sentences.length > 1);
    const caption = length > 0 ? { start, end: start + length } : undefined;
    const looksLikeHeading = !this.isSpeech && sentences.length === 1 && isHeading(first);

    this.closeLists(style);
    const opensSection = isNumbered && (caption || (looksLikeHeading && this.hasBody(style, following)));
    if (opensSection || isMarkdownHeading(first)) this.lists = [];
    if (isNumbered && !marker.startsWith(this.clause?.number ?? "")) this.clause = undefined;
    if (isNumbered && caption) this.clause = { caption, number: marker.replace(/[.)]?$/, ".") };

    const leadIns = this.lists.map((list) => list.leadIn);
    const isOwnHeading = looksLikeHeading && leadIns.length === 0;
    if (isOwnHeading) {
      this.heading = { start, end };
      this.clause = undefined;
    }
    const nearestCaption = caption ?? this.lists.at(-1)?.caption;
    const last = sentences.at(-1)!;
    if (!isOwnHeading && this.lists.length < MAX_DEPTH && introducesList(this.text.slice(last.start, last.end))) {
      this.lists.push({ leadIn: asLeadIn(this.text, last)!, caption: nearestCaption, outerStyle: style });
    }
    return { leadIns, heading: isOwnHeading ? undefined : (nearestCaption ?? this.clause?.caption ?? this.heading) };
  }

  /** A numbered title heads what follows, unless that is the next item of the same list. */
  private hasBody(style: string, following?: Range): boolean {
    if (!following) return false;
    const marker = listMarker(this.text.slice(following.start, following.end));
    return markerStyle(marker, this.lastLettered) !== style;
  }

  /** "" for a block that is no list item. Bullets at different indents differ in style. */
  private styleOf(sentence: string, start: number): string {
    const marker = listMarker(sentence);
    if (!marker) return /^\p{Ll}/u.test(sentence) || /;(?: and| or)?$/.test(sentence.slice(-5)) ? UNMARKED : "";
    const style = markerStyle(marker, this.lastLettered);
    if (/a/i.test(style)) this.lastLettered = marker;
    if (/\w/.test(style)) return style;
    let indent = start;
    while (this.text[indent - 1] === " " || this.text[indent - 1] === "\t") indent--;
    return this.text.slice(indent, start) + style;
  }

  /** Leaves open the lists that a block of this style is inside. */
  private closeLists(style: string): void {
    const innermost = this.lists.at(-1);
    if (innermost && innermost.style === undefined && style && style !== innermost.outerStyle) {
      innermost.style = style;
      return;
    }
    const own = this.lists.findLastIndex((list) => list.style === style);
    const closed = this.lists.findLastIndex((list) => list.outerStyle === style);
    if (own >= 0) this.lists.length = own + 1;
    else if (closed >= 0) this.lists.length = closed;
    else if (!style || style === UNMARKED || style.startsWith("1")) this.lists = [];
  }
}

/** It ends in a colon or a dash, or breaks off as "The Recipient shall not" does. */
function introducesList(sentence: string): boolean {
  const ending = sentence.slice(-40);
  if (OPENS_AGREEMENT.test(ending)) return false;
  return /(?:[:：][*\s–-]*|[–—]|\s(?:shall|will|must|not|to|that|which|if))$/.test(ending);
}
