import { closest, distance } from "fastest-levenshtein";

/** People type `per_speaker`, `Per Speaker` and `perSpeaker` for the same thing. */
export function foldName(name: string): string {
  return name.toLowerCase().replace(/[\s_-]+/g, "");
}

/** The known name that `typed` spells, in any letter case and with any separators. */
export function matchName(typed: string, known: readonly string[]): string | undefined {
  if (known.includes(typed)) return typed;
  const matches = known.filter((name) => foldName(name) === foldName(typed));
  return matches.length === 1 ? matches[0] : undefined;
}

/** The last sentence of a message about an unknown name. */
export function suggestName(typed: string, known: readonly string[]): string {
  if (known.length === 0) return "None is defined.";
  const nearest = closest(typed, [...known]);
  const isTypo = distance(foldName(typed), foldName(nearest)) <= Math.max(1, typed.length / 3);
  return isTypo ? `Did you mean "${nearest}"?` : `Use one of: ${known.join(", ")}.`;
}
