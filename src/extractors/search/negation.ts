const NEGATION =
  /\b(?:not|no|never|neither|nor|none|cannot|den(?:y|ie[sd])|prohibit(?:s|ed)?|forbid(?:s|den)?|ruled out)\b|n['’]t\b/i;
const EXCEPTION = /\b(?:except|unless|other than|only|save|provided|without|but|although|if)\b/i;

/** Whether the premise is negated, in English, and the statement is not, with no exception that could turn it back. */
export function plainlyOpposes(premise: string, statement: string): boolean {
  return NEGATION.test(premise) && !NEGATION.test(statement) && !EXCEPTION.test(premise);
}
