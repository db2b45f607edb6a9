import { range } from "../../core/lists.js";
import type { Point } from "../../core/metrics/ranking.js";
import { html, type Markup } from "./markup.js";

const AREA = { left: 44, right: 288, top: 10, bottom: 210 };

export interface Series {
  /** Shown in the legend, and chooses the colour. */
  name: string;
  points: Point[];
  /** An outline to shade, for an interval. */
  band?: Point[];
}

/** The vertical axis always runs from 0 to 1. */
export interface Plot {
  title: string;
  x: string;
  y: string;
  series: Series[];
  /** Marks what chance or perfect calibration would give. */
  diagonal?: boolean;
  dots?: boolean;
}

/** Up to five steps of 1, 2 or 5 times a power of ten, from 0 to `most` or beyond. */
function ticksTo(most: number): number[] {
  const power = 10 ** Math.floor(Math.log10(most / 5));
  const step = [1, 2, 5, 10].map((factor) => factor * power).find((size) => most / size <= 5)!;
  return range(Math.ceil(most / step) + 1).map((index) => Number((index * step).toPrecision(6)));
}

/** Nothing, if no series has a point. */
export function linePlot({ title, x, y, series, diagonal, dots }: Plot): Markup | undefined {
  const drawn = series.filter(({ points }) => points.length > 0);
  if (drawn.length === 0) return undefined;
  const ticks = ticksTo(Math.max(1, ...drawn.flatMap(({ points }) => points.map(([value]) => value))));
  const { left, right, top, bottom } = AREA;
  const across = (value: number): string => (left + (value / ticks.at(-1)!) * (right - left)).toFixed(1);
  const down = (value: number): string => (bottom - value * (bottom - top)).toFixed(1);
  const path = (points: Point[]): string => points.map(([a, b]) => `${across(a)},${down(b)}`).join(" ");
  const grid = ticksTo(1).map(
    (tick) =>
      html`<path class="grid" d="M${left},${down(tick)}H${right}" /><text
          x="${left - 6}"
          y="${down(tick)}"
          dy="4"
          text-anchor="end"
          >${tick}</text
        >`,
  );
  const lines = drawn.map(
    ({ name, points, band }) =>
      html`<g class="${name}">
        ${band && html`<polygon points="${path(band)}" />`}
        <polyline points="${path(points)}" />
        ${(dots || points.length === 1) && points.map(([a, b]) => html`<circle cx="${across(a)}" cy="${down(b)}" r="2.5" />`)}
      </g>`,
  );
  return html`<figure>
    <figcaption>${title}</figcaption>
    <svg viewBox="0 0 300 250" role="img" aria-label="${y} against ${x.toLowerCase()}">
      ${grid}
      ${ticks.map((tick) => html`<text x="${across(tick)}" y="${bottom + 16}" text-anchor="middle">${tick}</text>`)}
      <text x="${(left + right) / 2}" y="${bottom + 35}" text-anchor="middle">${x}</text>
      <text transform="translate(11 ${(top + bottom) / 2}) rotate(-90)" text-anchor="middle">${y}</text>
      ${diagonal && html`<path class="diagonal" d="M${left},${bottom}L${right},${top}" />`} ${lines}
    </svg>
    ${series.length > 1 && html`<p class="legend">${drawn.map(({ name }) => html`<span class="${name}">${name}</span>`)}</p>`}
  </figure>`;
}
