import { spokenName, type Variable } from "../schema.js";
import { plainText } from "../words.js";
import { readDate } from "./read-date.js";
import { readNumber } from "./read-number.js";

/** The values that some words of `document` can stand for: none, one, or two for a date that is ambiguous. */
export function readValue(variable: Variable, words: string, document = ""): (string | number)[] {
  const text = plainText(words.replaceAll("½", " and a half"));
  if (variable.type === "date") return readDate(text, document);
  if (variable.type !== "number") return [text.replace(/^[\s,;:]+|[\s,;:]+$/g, "")].filter(Boolean);
  const number = readNumber(text, [spokenName(variable.name), variable.description, ...variable.questions].join(" "));
  return number === undefined ? [] : [number];
}
