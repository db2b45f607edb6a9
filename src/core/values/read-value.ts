import { plainText } from "../words.js";

export function readValue(type: "number" | "date" | "text", text: string): string | number | undefined {
  return type === "number" ? Number(text) : plainText(text);
}
