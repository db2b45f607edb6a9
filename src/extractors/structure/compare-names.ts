import { PRONOUNS } from "../../core/words.js";
import type { Description } from "./describe-nodes.js";

/** As stems. Two people may well share one. */
const TITLE = /^(mr|ms|mx|miss|dr|prof|sir|dame)$/;
const FIRST_PERSON = PRONOUNS.findIndex((forms) => forms.test("i"));

/** Whether each has a number or a capitalised word that the other lacks. */
export function marksDiffer(a: Description, b: Description): boolean {
  const lacks = (x: Description, y: Description): boolean => x.marks.some((mark) => !y.marks.includes(mark));
  return lacks(a, b) && lacks(b, a);
}

export function areUnrelated(a: Description, b: Description): boolean {
  return a.isName && b.isName && !a.marks.some((mark) => !TITLE.test(mark) && b.marks.includes(mark));
}

/** What two nodes' words alone say of whether they name one thing. Two numbers are the same only if they are equal. */
export type Naming = "same" | "different" | "apart" | undefined;

export function compareNames(a: Description, b: Description, mayBeAliases = true): Naming {
  if (a.pronoun === FIRST_PERSON && b.pronoun === FIRST_PERSON && a.speaker !== b.speaker) return "apart";
  if (!a.isName || !b.isName) return undefined;
  if ([a, b].some(({ text }) => /^mr\b/.test(text)) && [a, b].some(({ text }) => /^(mrs|ms|miss)\b/.test(text)))
    return "apart";
  const [first, second] = [a, b].map(({ marks }) => marks.filter((mark) => /\d/.test(mark)).join());
  if (first && second && first !== second) return "apart";
  if (marksDiffer(a, b)) return mayBeAliases || !areUnrelated(a, b) ? "different" : "apart";
  return a.text === b.text && /\p{L}/u.test(a.text) ? "same" : undefined;
}
