const MONTHS = "january february march april may june july august september october november december".split(" ");
const ORDINALS =
  `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
  fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/);
const DAY_WORDS = [...ORDINALS, ...ORDINALS.slice(0, 9).map((word) => `twenty-${word}`), "thirtieth", "thirty-first"];

const MONTH = String.raw`(?<month>${MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join("|")}|sept)\b\.?`;
const DAY = String.raw`(?<day>\d{1,2}(?!\d)|${DAY_WORDS.map((word) => word.replace("-", "[ -]")).join("|")})(?: ?(?:st|nd|rd|th)\b|\.)?`;
const YEAR = String.raw`(?<year>[12]\d{3})(?!\d)`;
const GAP = "[ ,/-]*";

const SPELLINGS = [
  String.raw`${YEAR}[-/.年](?<month>\d{1,2})[-/.月](?<day>\d{1,2})(?!\d)`,
  `${DAY}${GAP}(?:day )?(?:of )?${MONTH}${GAP}${YEAR}`,
  `${MONTH}${GAP}(?:the )?${DAY}${GAP}${YEAR}`,
  `${MONTH}${GAP}(?:of )?${YEAR}`,
  String.raw`${YEAR}-(?<month>0\d|1[0-2])$`,
  String.raw`(?<![\d/.-])${YEAR}(?![/.-]\d)`,
].map((spelling) => new RegExp(`\\b${spelling}`, "i"));

const IN_DIGITS = /(?<![\d/.-])(\d{1,2})([/.-])(\d{1,2})\2([12]\d{3}|(?<=\/)\d\d)(?![\d/])/g;

function isoDate(year: number, month?: number, day?: number): string | undefined {
  const date = new Date(Date.UTC(year, (month ?? 1) - 1, day ?? 1));
  if (date.getUTCMonth() + 1 !== (month ?? 1)) return undefined;
  return date.toISOString().slice(0, day ? 10 : month ? 7 : 4);
}

/** A year of two digits lies between 1969 and 2068, as in POSIX. */
function readingsInDigits([, first, , second, written]: RegExpMatchArray): (string | undefined)[] {
  const year = written!.length > 2 ? Number(written) : 1969 + ((Number(written) + 31) % 100);
  return [isoDate(year, Number(second), Number(first)), isoDate(year, Number(first), Number(second))];
}

/**
 * What the first date in `text` can mean, as `YYYY-MM-DD` or as much of that as is written. "01/02/2024" has two
 * readings, unless the other dates in `document` show whether it puts the day or the month first.
 */
export function readDate(text: string, document = ""): string[] {
  const [inDigits] = text.matchAll(IN_DIGITS);
  if (inDigits) {
    const others = Array.from(document.matchAll(IN_DIGITS), readingsInDigits).filter((readings) =>
      readings.some(Boolean),
    );
    const possible = readingsInDigits(inDigits);
    const consistent = possible.filter((date, order) => date && others.every((readings) => readings[order]));
    return [...new Set(consistent.length > 0 ? consistent : possible)].filter((date) => date !== undefined);
  }
  const { year, month, day } =
    SPELLINGS.map((spelling) => spelling.exec(text.toLowerCase())).find(Boolean)?.groups ?? {};
  const ordinal = (written: string | undefined, names: string[]): number | undefined =>
    written === undefined
      ? undefined
      : Number(written) || names.findIndex((name) => name.startsWith(written.replace(" ", "-"))) + 1;
  const date = year && isoDate(Number(year), ordinal(month, MONTHS), ordinal(day, DAY_WORDS));
  return date ? [date] : [];
}
