import { type Choice, type SchemaItem, spokenName, type Variable } from "../../core/schema.js";

// What to ask the models, where the schema does not spell it out.

function bare(text: string): string {
  return text.replace(/[.?!:\s]+$/, "");
}

function lowerFirst(text: string): string {
  return text.replace(/^\p{Lu}(?=\p{Ll}| )(?<!I(?= ))/u, (letter) => letter.toLowerCase());
}

export function topicOf(variable: Variable): string {
  return variable.description ?? variable.questions[0] ?? spokenName(variable.name);
}

export function isYesOrNo({ values }: Variable): boolean {
  return (
    values
      .map(({ name }) => name.toLowerCase())
      .toSorted()
      .join() === "no,yes"
  );
}

export function isYes({ name }: Choice): boolean {
  return name.toLowerCase() === "yes";
}

/** The name and the description together get surer answers than either alone: "What is the dose, how much is taken?" */
export function questionAbout({ name, description }: SchemaItem): string {
  if (description?.endsWith("?")) return description;
  return `What is the ${[spokenName(name), ...(description ? [lowerFirst(bare(description))] : [])].join(", ")}?`;
}

export function questionsOf(variable: Variable): string[] {
  if (variable.questions.length > 0) return variable.questions;
  return [variable.statement ? `${bare(variable.statement)}?` : questionAbout(variable)];
}

/** The sentence that a value asserts. */
export function statementOf(variable: Variable, choice: Choice): string {
  if (choice.statement) return choice.statement;
  const topic = bare(topicOf(variable));
  if (!isYesOrNo(variable)) return `The ${spokenName(variable.name)} is ${spokenName(choice.name)}.`;
  if (isYes(choice)) return `${topic.replace(/^(whether|if) /i, "")}.`;
  return `It is not true that ${lowerFirst(statementOf(variable, variable.values.find(isYes)!))}`;
}

/** The values whose statements are searched for and tested. `no` is the contradiction of `yes`, unless it has its own. */
export function assertedValues(variable: Variable): Choice[] {
  return variable.values.filter((choice) => !isYesOrNo(variable) || isYes(choice) || choice.statement);
}

/** The texts to search with: one for each asserted value, or one in all where the variable has no fixed values. */
export function queriesOf(variable: Variable): string[] {
  const topic = bare(topicOf(variable));
  if (variable.type !== "category") return [[...new Set([topic, ...variable.questions.map(bare)])].join(". ")];
  return assertedValues(variable).map((choice) => `${topic}. ${statementOf(variable, choice)}`);
}
