import { lineOf, type Line, type PageLayout } from "./layout.js";

const FEWEST_LINE_NUMBERS = 15;

/** Moves the line numbers of a transcript or pleading to `margins`. They restart on each page, which a table's row numbers do not. */
export function separateLineNumbers(pages: PageLayout[]): PageLayout[] {
  const numberedByPage = pages.map(numberedLines);
  if (numberedByPage.filter((lines) => lines.size > 0).length < 2) return pages;
  return pages.map((page, index) => {
    const numbered = numberedByPage[index]!;
    if (numbered.size === 0) return page;
    const lines = page.lines.flatMap((line) => {
      if (!numbered.has(line)) return [line];
      return line.words.length > 1 ? [lineOf(line.words.slice(1))] : [];
    });
    const numbers = [...numbered].map((line) => line.words[0]!.text).join(" ");
    return { ...page, lines, margins: [...page.margins, numbers] };
  });
}

/** The lines that start with 1, 2, 3 and so on, to the left of all the text between them. */
function numberedLines({ lines }: PageLayout): Set<Line> {
  const numbered: Line[] = [];
  for (const line of lines) if (line.words[0]!.text === String(numbered.length + 1)) numbered.push(line);
  if (numbered.length < FEWEST_LINE_NUMBERS) return new Set();
  const rule = numbered.at(-1)!.words[0]!.right;
  const standsApart = lines
    .slice(lines.indexOf(numbered[0]!), lines.indexOf(numbered.at(-1)!))
    .every((line) => (line.words[numbered.includes(line) ? 1 : 0]?.left ?? Infinity) > rule);
  return new Set(standsApart ? numbered : []);
}
