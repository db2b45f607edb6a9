import { spokenName, type Variable } from "../schema.js";
import { plainText } from "../words.js";
import { readDate } from "./read-date.js";
import { readNumber } from "./read-number.js";

const CURRENCY = String.raw`(?:\p{Sc}|\b(?:[A-Z]{3}|[Ee]uros?|kr)\b)`;
const POINTED = String.raw`(?<![\d.,])[1-9]\d{0,2}\.\d{3}(?![\d,]|\.\d| ?(?:[mb]illion|m\b|bn\b))`;
/** Much of the world writes a thousand euros as "€1.000", and some prices do have three decimals. */
const POINTED_SUM = new RegExp(`${CURRENCY} ?${POINTED}|${POINTED} ?${CURRENCY}`, "u");

/** The values that some words of `document` can stand for: none, one, or two for a date or a sum that is ambiguous. */
export function readValue(variable: Variable, words: string, document = ""): (string | number)[] {
  const text = plainText(words.replaceAll("½", " and a half"));
  if (variable.type === "date") return readDate(text, document);
  if (variable.type !== "number") return [text.replace(/^[\s,;:]+|[\s,;:]+$/g, "")].filter(Boolean);
  const number = readNumber(text, [spokenName(variable.name), variable.description, ...variable.questions].join(" "));
  if (number === undefined) return [];
  return POINTED_SUM.test(text) ? [number, Math.round(number * 1000)] : [number];
}
