import { hasCells, median, pitchOf, type Line, type PageLayout } from "./layout.js";

/** The share of the page, at its top and at its bottom, where running text may lie. */
const EDGE_SHARE = 0.15;
/** Body text keeps about an inch from the edge. In points. */
const OUTER_MARGIN = 66;
const MOST_LINES = 4;
/** How far running text may drift between pages, in points. */
const DRIFT = 4;
/** Two pages back and forth, since left and right pages may differ. */
const NEIGHBOURS = [-2, -1, 1, 2];

const PAGE_NUMBER = /^[-–—[( ]*(?:(page|p\.) ?)?(\d{1,4}|[ivx]{1,5})( ?(?:of|\/) ?\d+)?[-–—\]). ]*$/i;
const TRAILING_PAGE = /\bPage (\d+)( of \d+)?$/;
const NAMES_PAGE = /\bpage:? \d|\d (of|\/) \d|[|–—-] \d+$|^\d+ [|–—-]/i;

/** Moves running headers and footers, page numbers and watermarks to `margins`. In doubt, text stays. */
export function separateMargins(pages: PageLayout[]): PageLayout[] {
  return pages.map((page, index) => {
    const stamps = page.asides.filter((aside) =>
      NEIGHBOURS.some((step) => pages[index + step]?.asides.some((other) => repeats(aside, other, step))),
    );
    const header = runningLines(pages, index, "top");
    const footer = runningLines(pages, index, "bottom").reverse();
    const running = new Set([...(index === 0 && isTitle(header, page) ? [] : header), ...footer, ...stamps]);
    return {
      ...page,
      lines: page.lines.filter((line) => !running.has(line)),
      asides: page.asides.filter((aside) => !running.has(aside)),
      margins: [...[...running].map((line) => line.text), ...page.margins],
    };
  });
}

/** Some documents have no title but their header. */
function isTitle(header: Line[], { lines }: PageLayout): boolean {
  const bodySize = median(lines.map((line) => line.size));
  const [title, next] = lines;
  if (header.length !== 1 || !title || !next) return false;
  const standsOut = title.size > (title.bold ? 0.85 : 1.1) * bodySize;
  return standsOut && !next.bold && next.size < 1.25 * bodySize;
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
    const isConstant = twins.some((twin) => twin.text === line.text);
    // Recurring is not enough: "Schedule 2" on the page after "Schedule 1" is a heading.
    const looksRunning =
      NAMES_PAGE.test(line.text) ||
      line.size < 0.95 * bodySize ||
      (isOutside && (isConstant || edge === "bottom" || hasCells(line))) ||
      (edge === "bottom" && isConstant && !line.text.endsWith("."));
    const endsInOwnPage = isOutside && Number(TRAILING_PAGE.exec(line.text)?.[1]) === index + 1;
    const isRunning = (twins.length > 0 && looksRunning) || endsInOwnPage;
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
