import { groupBy, maxBy } from "../../core/lists.js";
import { type DocumentRecord, entityOf, type Event } from "../../core/record.js";
import { type Schema, spokenName } from "../../core/schema.js";
import { contains, overlapping, overlaps, quoteOf, type Range } from "../../core/span.js";
import { isContentWord, listCounts, stemOf, termsOf } from "../../extractors/search/terms.js";
import type { Word, WordedText } from "../../extractors/structure/worded-text.js";

/** Beside how closely a word goes with the type, which counts 1. */
const WEIGHTS = { useAsTrigger: 2, named: 0.3, filler: 0.5, functionWord: 2 };
/** In characters from the nearest argument. */
const FAR = 500;
const LONGEST_PHRASE = 10;

/** An event with the words of the sentences that hold its arguments. */
interface Site {
  event: Event;
  record: DocumentRecord;
  fillers: Range[];
  words: Word[];
  stems: string[];
}

function sitesOf(record: DocumentRecord, { words }: WordedText): Site[] {
  const mentions = groupBy(record.mentions ?? [], entityOf);
  const sentences = groupBy(words, ({ sentence }) => sentence);
  return (record.events ?? [])
    .filter(({ verdict }) => verdict === "accepted")
    .map((event) => {
      const entities = Object.values(event.roles)
        .flat()
        .map((id) => mentions.get(id) ?? []);
      const anchors = event.trigger ? [[event.trigger]] : entities;
      const counts = listCounts(
        anchors.map((spans) => spans.flatMap((span) => overlapping(words, span).map(({ sentence }) => sentence))),
      );
      const most = Math.max(...counts.values());
      const own =
        counts.size === 0
          ? words
          : [...counts]
              .sort(([a], [b]) => a - b)
              .flatMap(([sentence, count]) => (count === most ? sentences.get(sentence)! : []));
      return { event, record, fillers: entities.flat(), words: own, stems: own.map(({ text }) => stemOf(text)) };
    });
}

/**
 * Gives each accepted event that has no trigger a likely one, in place, so that it can be learnt like the others.
 * The best is a phrase that is the trigger of other events of its type. Next comes a word that goes with the type
 * across the examples, or is in its name or description, and stands near the arguments.
 */
export function inferTriggers(records: readonly DocumentRecord[], texts: readonly WordedText[], schema: Schema): void {
  const sites = records.flatMap((record, index) => sitesOf(record, texts[index]!));
  if (sites.every(({ event }) => event.trigger)) return;
  const everywhere = listCounts(
    texts.flatMap(({ words }) =>
      [...groupBy(words, ({ sentence }) => sentence).values()].map((own) => own.map(({ text }) => stemOf(text))),
    ),
  );

  for (const [type, own] of groupBy(sites, ({ event }) => event.type)) {
    const withType = listCounts(own.map(({ stems }) => stems));
    const phrases = groupBy(
      own.flatMap(({ event }) => (event.trigger ? termsOf(event.trigger.quote).join(" ") : [])),
      (phrase) => phrase,
    );
    const asTrigger = listCounts(own.map(({ event }) => termsOf(event.trigger?.quote ?? "")));
    const named = new Set(
      termsOf(`${spokenName(type)} ${schema.events.find(({ name }) => name === type)?.description ?? ""}`),
    );

    for (const { event, record, fillers, words, stems } of own.filter((site) => !site.event.trigger)) {
      const taken = (record.events ?? []).flatMap((other) => (other.type === type && other.trigger) || []);
      const stretch = { start: (words[0]?.start ?? 0) - FAR, end: (words.at(-1)?.end ?? 0) + FAR };
      const [nearFillers, nearTaken] = [fillers, taken].map((spans) => spans.filter((span) => overlaps(span, stretch)));
      const wordScore = (index: number): number => {
        const [stem, word] = [stems[index]!, words[index]!];
        const association = (2 * withType.get(stem)!) / (everywhere.get(stem)! + own.length);
        const useAsTrigger = (asTrigger.get(stem) ?? 0) / (everywhere.get(stem)! + 1);
        const distance = Math.min(
          FAR,
          ...nearFillers!.map(({ start, end }) => Math.max(start - word.end, word.start - end, 0)),
        );
        const isFiller = nearFillers!.some((filler) => contains(filler, word));
        const cues = WEIGHTS.useAsTrigger * useAsTrigger + WEIGHTS.named * Number(named.has(stem));
        const doubts = WEIGHTS.filler * Number(isFiller) + WEIGHTS.functionWord * Number(!isContentWord(word.text));
        return association + cues - doubts - distance / FAR;
      };
      const free = [...words.keys()].filter((index) => !nearTaken!.some((trigger) => overlaps(trigger, words[index]!)));
      const best = maxBy(free, wordScore);
      if (best === undefined) continue;
      event.trigger = quoteOf(record.text, widen(words, stems, best, phrases));
    }
  }
}

/** The longest known trigger phrase around a word, or else the word alone. */
function widen(
  words: readonly Word[],
  stems: readonly string[],
  index: number,
  phrases: ReadonlyMap<string, unknown>,
): Range {
  const isTerm = (place: number): boolean => /[\p{L}\p{N}]/u.test(stems[place]!);
  for (let length = LONGEST_PHRASE; length > 1; length--) {
    for (let first = Math.max(0, index - length + 1); first <= index && first + length <= words.length; first++) {
      const last = first + length - 1;
      const phrase = stems.slice(first, last + 1).filter((_, step) => isTerm(first + step));
      if (isTerm(first) && isTerm(last) && phrases.has(phrase.join(" ")))
        return { start: words[first]!.start, end: words[last]!.end };
    }
  }
  return words[index]!;
}
