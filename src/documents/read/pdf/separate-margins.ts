import { lineOf, median, pitchOf, type Line, type PageLayout } from "./layout.js";

/** The share of the page, at its top and at its bottom, where running text may lie. */
const EDGE_SHARE = 0.15;
/** Body text keeps about an inch from the edge. In points. */
const OUTER_MARGIN = 66;
const MOST_LINES = 4;
/** How far running text may drift between pages, in points. */
const DRIFT = 4;
/** Two pages back and forth, since left and right pages may differ. */
const NEIGHBOURS = [-2, -1, 1, 2];
const FEWEST_LINE_NUMBERS = 15;

const PAGE_NUMBER = /^[-–—[( ]*(?:(page|p\.) ?)?(\d{1,4}|[ivx]{1,5})( ?(?:of|\/) ?\d+)?[-–—\]). ]*$/i;
const NAMES_PAGE = /\bpage:? \d|\d (of|\/) \d|[|–—-] \d+$|^\d+ [|–—-]/i;

/** Moves running headers and footers, page numbers, line numbers and watermarks to `margins`. In doubt, text stays. */
export function separateMargins(pages: PageLayout[]): PageLayout[] {
  const numbered = pages.map(lineNumbersOf);
  const hasLineNumbers = numbered.filter((lines) => lines.size > 0).length > 1;
  return pages.map((page, index) => {
    const running = new Set([...runningLines(pages, index, "top"), ...runningLines(pages, index, "bottom")]);
    const stamps = page.asides.filter((aside) =>
      NEIGHBOURS.some((step) => pages[index + step]?.asides.some((other) => repeats(aside, other, step))),
    );
    const lines = page.lines
      .filter((line) => !running.has(line))
      .flatMap((line) => {
        if (!hasLineNumbers || !numbered[index]!.has(line)) return [line];
        return line.words.length > 1 ? [lineOf(line.words.slice(1))] : [];
      });
    const margins = [...page.lines.filter((line) => running.has(line)), ...stamps].map((line) => line.text);
    if (hasLineNumbers && numbered[index]!.size > 0) {
      margins.push([...numbered[index]!].map((line) => line.words[0]!.text).join(" "));
    }
    const asides = page.asides.filter((aside) => !stamps.includes(aside));
    return { ...page, lines, asides, margins: [...margins, ...page.margins] };
  });
}

/** The lines at one edge of a page that all recur on nearby pages, and that a gap sets off from the body. */
function runningLines(pages: PageLayout[], index: number, edge: "top" | "bottom"): Line[] {
  const inwards = ({ lines }: PageLayout): Line[] => (edge === "top" ? lines : lines.toReversed());
  const page = pages[index]!;
  const lines = inwards(page);
  const bodySize = median(lines.map((line) => line.size));
  const pitch = Math.min(pitchOf(page.lines), 1.5 * bodySize);

  let count = 0;
  for (const [position, line] of lines.slice(0, MOST_LINES).entries()) {
    const inset = edge === "top" ? line.baseline : page.depth - line.baseline;
    if (inset > EDGE_SHARE * page.depth) break;
    const twins = NEIGHBOURS.flatMap((step) => {
      const nearby = pages[index + step];
      const others = nearby ? inwards(nearby).slice(0, MOST_LINES) : [];
      return others.filter((other) => repeats(line, other, step));
    });
    const isNumber = isPageNumber(line.text, index + 1, twins.length > 0);
    const isOutside = inset < OUTER_MARGIN;
    // Inside the body's area, "Schedule 2" on the page after "Schedule 1" is a heading, and a sentence is content.
    const isRunning =
      twins.length > 0 &&
      (isOutside ||
        NAMES_PAGE.test(line.text) ||
        line.size < 0.95 * bodySize ||
        (edge === "bottom" && !line.text.endsWith(".") && twins.some((twin) => twin.text === line.text)));
    if (!isNumber && !isRunning) break;

    const next = lines[position + 1];
    const isSetOff = next ? Math.abs(next.baseline - line.baseline) > 1.4 * pitch : isNumber || page.hasImage;
    if (isSetOff || (isNumber && isOutside)) count = position + 1;
  }
  return lines.slice(0, count);
}

function isPageNumber(text: string, page: number, recurs: boolean): boolean {
  const [, label, number, total] = PAGE_NUMBER.exec(text) ?? [];
  if (number === undefined) return false;
  return recurs || Boolean(label ?? total) || Number(number) === page || /^[ivx]+$/.test(text);
}

/** The same words in the same place, `step` pages on. A number may differ only by counting the pages. */
function repeats(line: Line, other: Line, step: number): boolean {
  if (Math.abs(line.baseline - other.baseline) > DRIFT) return false;
  const parts = line.text.split(/(\d+)/);
  const others = other.text.split(/(\d+)/);
  return (
    parts.length === others.length &&
    parts.every((part, at) => part === others[at] || (at % 2 === 1 && Number(others[at]) - Number(part) === step))
  );
}

/** The lines of a transcript or pleading that start with 1, 2, 3 and so on, to the left of all the text between them. */
function lineNumbersOf({ lines }: PageLayout): Set<Line> {
  const numbered: Line[] = [];
  for (const line of lines) if (line.words[0]!.text === String(numbered.length + 1)) numbered.push(line);
  if (numbered.length < FEWEST_LINE_NUMBERS) return new Set();
  const rule = numbered.at(-1)!.words[0]!.right;
  const standsApart = lines
    .slice(lines.indexOf(numbered[0]!), lines.indexOf(numbered.at(-1)!))
    .every((line) => (line.words[numbered.includes(line) ? 1 : 0]?.left ?? Infinity) > rule);
  return new Set(standsApart ? numbered : []);
}
