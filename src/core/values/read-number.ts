import { findNumbers } from "./find-numbers.js";

/** Units that convert exactly, each with its kind and its size. */
const UNITS: Record<string, { kind: string; size: number }> = {
  year: { kind: "calendar", size: 12 },
  month: { kind: "calendar", size: 1 },
  week: { kind: "days", size: 7 },
  day: { kind: "days", size: 1 },
};
const UNIT_NAMES = Object.keys(UNITS).join("|");
const UNIT_AFTER = new RegExp(String.raw`^(?: ?\(\d+\))?\)?[ -]?(?:calendar )?(${UNIT_NAMES})s?\b`, "i");

/**
 * The first number in `text`. Where `wording` asks for it in one unit of time, it is converted: "18 months" gives 1.5
 * for "Years to be served", and so does "one year and six months".
 */
export function readNumber(text: string, wording = ""): number | undefined {
  const numbers = findNumbers(text);
  const asked = new Set(wording.toLowerCase().match(new RegExp(`\\b(?:${UNIT_NAMES})(?=s\\b)`, "g")));
  const wanted = asked.size === 1 ? UNITS[[...asked][0]!] : undefined;
  const parts = new Map<number, number>();
  for (const { end, value } of numbers) {
    const unit = UNITS[UNIT_AFTER.exec(text.slice(end))?.[1]?.toLowerCase() ?? ""];
    // Parts come in falling units, so "two (2) years" and "3 years or 4 years" count once.
    if (unit && unit.kind === wanted?.kind && [...parts.keys()].every((size) => size > unit.size))
      parts.set(unit.size, value);
  }
  if (!wanted || parts.size === 0) return numbers[0]?.value;
  return Number(([...parts].reduce((sum, [size, value]) => sum + size * value, 0) / wanted.size).toFixed(4));
}
