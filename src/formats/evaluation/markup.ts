/** Text that is already HTML or SVG. Only `html` makes one, so a user's text cannot be taken for it. */
class Markup {
  constructor(readonly source: string) {}
}

export type { Markup };

type Content = Markup | string | number | false | undefined | readonly Content[];

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === "object") return content.map(sourceOf).join("");
  if (content === false || content === undefined) return "";
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template that escapes whatever is put in it, other than markup. Lists are joined; `false` and `undefined` vanish. */
export function html(strings: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(
    strings.map((string, index) => string.replace(/\n\s+/g, "\n") + sourceOf(contents[index])).join(""),
  );
}
