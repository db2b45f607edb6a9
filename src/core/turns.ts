import type { Turn } from "./record.js";

/** A name and a colon at the start of a line, perhaps in bold. A URL or a time of day is not one. */
const TAG =
  /^[\t \uFEFF]{0,40}[*_]{0,2}(\p{L}[\p{L}\p{M}\p{N}\t \u00A0.'’·・#()_-]{0,48}?)[*_]{0,2} ?(?::(?!\/\/|:|(?<=\d:)\d)|：)(?:\*{1,2}(?=\s)|\*\*|__(?=\s))?/gmu;

/** Words that label a field or a part of a document, and so name nobody even inside a transcript. */
const LABEL = new RegExp(
  `^(?:(?:dear|article|section|clause|item|step|part|chapter|schedule|exhibit|annex|appendix|note|example|whereas)\\b.*|${`
    to from cc bcc re subject sent date dated time place location venue by name title its attention attn address phone
    tel telephone fax email e-mail mailto signature signed term notes nb ps warning important summary source purpose
    background definitions recitals witnesseth present attendees participants duration topic agenda status description
    payment price termination confidentiality notice notices liability warranty privacy refunds scope
    first second third fourth fifth sixth seventh eighth ninth tenth`
    .trim()
    .replace(/\s+/g, "|")})$`,
);

/** A lower-case word that is no part of a name, as in "Bring these things:". */
const PLAIN_WORD = / (?!(?:de[lnr]?|d[aiu]|dos|l[ae]|v[ao]n|bin|al|el|for|of|the) )\p{Ll}{2}/u;
/** A lower-case word that does end a speaker's title, as in "Defence counsel:". */
const ROLE =
  /(?<=^\p{Lu}\p{L}+) (?:counsel|attorney|lawyer|solicitor|barrister|witness|officer|reporter|clerk|member|juror)$/u;
const ADDRESSING = /[?!？！¿]|\bI\b|\b(?:i'm|me|my|we|you|your|yes|yeah|ok|okay|hi|hey|hello|thanks|sorry|please)\b/i;
const SENTENCE_LIKE = /\p{L} ?[\p{Sentence_Terminal}…]|\S \p{Ll}+ \S|\p{Lo}{2}/u;
const DRAFTING = /___|\b(?:shall|means|refers to|here(?:in|of|to|under)|th(?:is|e) agreement|(?:each|either) party)\b/i;

/** How much of a turn is read to judge it, and how far past its line a tag vouches for the text. */
const SAMPLE_LENGTH = 300;

interface Tag {
  name: string;
  /** Equal for names that differ only in case or spacing. */
  key: string;
  start: number;
  end: number;
}

/**
 * The turns of a transcript with `Name:` tags, or none if the text is not a transcript. A turn is the speech without
 * its tag or outer white space, and runs on through untagged lines.
 *
 * @example findTurns("Edda: I give my car to Abel."); // [{ speaker: "Edda", start: 6, end: 28 }]
 */
export function findTurns(text: string): Turn[] {
  const tags = speakerTags(findTags(text));
  const spellings = new Map(tags.toReversed().map(({ key, name }) => [key, name]));
  const turns = tags.map((tag, index) => {
    const speech = text.slice(tag.end, tags[index + 1]?.start);
    const end = tag.end + speech.trimEnd().length;
    return { speaker: spellings.get(tag.key)!, start: end - speech.trim().length, end };
  });
  const spoken = turns.filter(({ start, end }) => start < end);
  return spoken.length > 0 && isTranscript(text, turns, tags[0]!.start) ? spoken : [];
}

/** The text without the speaker tag that it ends in, if there is one. */
export function withoutFinalTag(text: string): string {
  const tag = findTags(text).at(-1);
  return tag && text.slice(tag.end).trim() === "" ? text.slice(0, tag.start) : text;
}

function findTags(text: string): Tag[] {
  return Array.from(text.matchAll(TAG), (match) => {
    const name = match[1]!.trim().replace(/\s+/g, " ");
    return {
      name,
      key: name.toLowerCase().replaceAll(" ", ""),
      start: match.index,
      end: match.index + match[0].length,
    };
  });
}

/** A tag that is not written like a name has to recur, or else be a handle in a chat where all are lower case. */
function speakerTags(tags: Tag[]): Tag[] {
  const candidates = tags.filter(({ name }) => !LABEL.test(name.toLowerCase()) && name.split(" ").length <= 5);
  const counts = new Map<string, number>();
  for (const { key } of candidates) counts.set(key, (counts.get(key) ?? 0) + 1);
  const isLower = ({ name }: Tag) => /^\p{Ll}/u.test(name);
  const lowerCaseChat = share(candidates, isLower) > 0.5;
  return candidates.filter((tag) =>
    PLAIN_WORD.test(tag.name.replace(/\(.*\)/, "").replace(ROLE, ""))
      ? counts.get(tag.key)! > 1 && tag.name.split(" ").length <= 2
      : counts.get(tag.key)! > 1 || lowerCaseChat || !isLower(tag),
  );
}

/** The less that speakers come back, the more the tags must cover and the more the speech must sound spoken. */
function isTranscript(text: string, turns: Turn[], firstTag: number): boolean {
  const samples = turns.map(({ start, end }) => text.slice(start, Math.min(end, start + SAMPLE_LENGTH)));
  const addressing = share(samples, (sample) => ADDRESSING.test(sample) && !DRAFTING.test(sample));
  const speechLike = share(samples, isSpeechLike);
  const untagged = turns.reduce((sum, turn) => sum + untaggedLength(text.slice(turn.start, turn.end)), firstTag);
  const coverage = 1 - untagged / text.length;
  const changes = turns.filter((turn, index) => turn.speaker !== turns[index - 1]?.speaker).length;
  const returns = changes - new Set(turns.map((turn) => turn.speaker)).size;

  if (speechLike < 0.5) return false;
  if (returns >= turns.length / 4) return coverage >= 0.5 || (addressing >= 0.5 && returns >= 2);
  // Many tags that never recur are captions or a glossary.
  if (returns === 0 && changes > 6) return false;
  if (addressing >= 0.5) return firstTag === 0 || coverage >= 0.6;
  return changes <= 4 && speechLike === 1 && coverage >= 0.9 && !samples.some(isFragment);
}

function isSpeechLike(sample: string): boolean {
  return DRAFTING.test(sample) ? /\bI\b/.test(sample) : ADDRESSING.test(sample) || SENTENCE_LIKE.test(sample);
}

/** As a definition is: it opens in lower case, yet is punctuated. */
function isFragment(sample: string): boolean {
  return /^\p{Ll}.*[.;]$/su.test(sample);
}

function untaggedLength(speech: string): number {
  const lineEnd = speech.indexOf("\n");
  return lineEnd < 0 ? 0 : Math.max(0, speech.length - lineEnd - SAMPLE_LENGTH);
}

function share<T>(items: T[], test: (item: T) => boolean): number {
  return items.filter(test).length / items.length;
}
