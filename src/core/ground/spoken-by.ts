import type { Turn } from "../record.js";
import { byPosition, overlapping, type Range } from "../span.js";
import { findTurns } from "../turns.js";
import { fold } from "./fold.js";
import type { Place } from "./place.js";

/** A line that starts with a name and a colon, perhaps after a time stamp. */
const TAGGED_LINE = /^(?:[[(]?\d[\d:.]{3,12}[\])]? )?([^\n:：]{1,60})[:：](.*)/gm;

/** Narrows places to those that a speaker says, if there are any. Turns are found when first needed. */
export function spokenBy(
  text: string,
  turns: readonly Turn[] | undefined,
): (speaker: string, places: Place[]) => Place[] {
  let speeches: Map<string, Range[]> | undefined;
  return (speaker, places) => {
    speeches ??= new Map([...bySpeaker(taggedLines(text)), ...bySpeaker(turns ?? findTurns(text))]);
    const speech = speeches.get(fold(speaker).key) ?? [];
    const spoken = places.filter((place) => overlapping(speech, place).length > 0);
    return spoken.length > 0 ? spoken : places;
  };
}

function taggedLines(text: string): Turn[] {
  return Array.from(text.matchAll(TAGGED_LINE), ({ 0: line, 1: speaker, 2: speech, index }) => {
    const end = index + line.length;
    return { speaker: speaker!, start: end - speech!.length, end };
  });
}

function bySpeaker(turns: readonly Turn[]): Map<string, Range[]> {
  const speeches = new Map<string, Range[]>();
  for (const turn of turns.toSorted(byPosition)) {
    const { key } = fold(turn.speaker);
    if (!speeches.has(key)) speeches.set(key, []);
    speeches.get(key)!.push(turn);
  }
  return speeches;
}
