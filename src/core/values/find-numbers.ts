import type { Range } from "../span.js";

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
const SCALES: Record<string, number> = {
  hundred: 100,
  thousand: 1e3,
  lakh: 1e5,
  million: 1e6,
  crore: 1e7,
  billion: 1e9,
};
const SHORT_SCALES: Record<string, number> = { k: 1e3, m: 1e6, bn: 1e9 };

const DIGITS = String.raw`(?:\d{1,3}(?:[ '’]\d{3}(?!\d))+|\d+|(?<![\w.])(?=\.\d))(?:[.,]\d+)*`;
const SCALE = `(?:${Object.keys(SCALES).join("|")})\\b`;
const BELOW_HUNDRED = `(?:(?:${TENS.join("|")})(?:[ -](?:${SMALL.slice(1, 10).join("|")}))?|${SMALL.join("|")})\\b`;
const SPELT = `\\b(?:${BELOW_HUNDRED}|a(?= ${SCALE}))(?:[ -]${SCALE}(?:,? (?:and )?${BELOW_HUNDRED})?)*`;
const NUMBER = new RegExp(
  String.raw`(?<minus>(?<![\w)])[-−])?(?<currency>\p{Sc} ?)?(?:(?<digits>${DIGITS})(?<short>(?:k|m|bn)\b)?|(?<spelt>${SPELT}))` +
    String.raw`(?<half> and a half)?(?: (?<scale>${SCALE}))?`,
  "giu",
);

/** The last separator is a decimal mark unless it repeats, or is a comma before exactly three digits. */
function fromDigits(digits: string): number {
  const parts = digits.replace(/[ '’]/g, "").split(/([.,])/);
  const [mark, last = ""] = parts.slice(-2);
  const marks = parts.filter((_, index) => index % 2 === 1);
  const isGrouping =
    marks.indexOf(mark!) < marks.length - 1 || (marks.join("") === "," && last.length === 3 && parts[0] !== "0");
  if (isGrouping && last.length !== 3) return NaN;
  const whole = (isGrouping || marks.length === 0 ? parts : parts.slice(0, -2)).join("").replace(/[.,]/g, "");
  return Number(isGrouping || marks.length === 0 ? whole : `${whole}.${last}`);
}

function fromWords(spelt: string): number {
  let [finished, group] = [0, 0];
  for (const word of spelt.toLowerCase().split(/[ ,-]+/)) {
    const scale = SCALES[word];
    if (scale === 100) group *= scale;
    else if (scale) [finished, group] = [finished + group * scale, 0];
    else if (TENS.includes(word)) group += 20 + 10 * TENS.indexOf(word);
    else group += word === "a" ? 1 : Math.max(0, SMALL.indexOf(word));
  }
  return finished + group;
}

/** The numbers in a line of text, in digits or English words: "1,250.50", "1.250,50", "twenty-five", "£4.5m". */
export function findNumbers(text: string): (Range & { value: number })[] {
  return Array.from(text.matchAll(NUMBER), ({ 0: written, index, groups }) => {
    const { minus, currency, digits, short, spelt, half, scale } = groups!;
    const base = (digits ? fromDigits(digits) : fromWords(spelt ?? "")) + (half ? 0.5 : 0);
    // Without a currency, "5m" is as likely to be metres.
    const factor = SCALES[scale?.toLowerCase() ?? ""] ?? (currency && short ? SHORT_SCALES[short.toLowerCase()]! : 1);
    return {
      start: index,
      end: index + written.length,
      value: Number(((minus ? -base : base) * factor).toPrecision(15)),
    };
  }).filter(({ start, end, value }) => start < end && Number.isFinite(value));
}
