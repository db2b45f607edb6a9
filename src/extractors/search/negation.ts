const NEGATION =
  /\b(?:not|no|never|neither|nor|none|cannot|den(?:y|ie[sd])|prohibit(?:s|ed)?|forbid(?:s|den)?|ruled out)\b|n['’]t\b/i;
const EXCEPTION = /\b(?:except|unless|other than|only|save|provided|without|but|although|if)\b/i;

/**
 * Whether the premise is negated, in English, where the statement is not: `plain`, or `qualified` by an exception that
 * could turn it back.
 */
export function opposition(premise: string, statement: string): "plain" | "qualified" | "none" {
  if (!NEGATION.test(premise) || NEGATION.test(statement)) return "none";
  return EXCEPTION.test(premise) ? "qualified" : "plain";
}
