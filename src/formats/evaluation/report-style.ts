import { html } from "./markup.js";

// prettier-ignore
export const REPORT_STYLE = html`<style>
  :root {
    color-scheme: light dark;
    --paper: #fcfcfa; --ink: #1f2428; --faint: #626a73; --rule: #e0e1df;
    --blue: #2a67ad; --teal: #1a8272; --amber: #a8620a; --violet: #8355b8; --red: #b3402f;
    --series: var(--blue);
  }
  @media (prefers-color-scheme: dark) {
    :root {
      --paper: #17191c; --ink: #e2e4e6; --faint: #9aa2ab; --rule: #31353a;
      --blue: #7db0ee; --teal: #5cc5b2; --amber: #e4ad5c; --violet: #bb9be6; --red: #ef9182;
    }
  }
  .entities { --series: var(--teal); }
  .relations, .missed { --series: var(--amber); }
  .events { --series: var(--violet); }
  .wrong { --series: var(--red); }
  body { max-width: 68rem; margin: 0 auto; padding: 2rem 1.25rem 4rem; background: var(--paper); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
  h1, h2, h3, b, th, dd, figcaption { font-weight: 600; }
  h1 { margin: 0; font-size: 1.6rem; }
  h2 { margin: 2.75rem 0 0.5rem; font-size: 1.15rem; }
  h3 { margin: 1.5rem 0 0.25rem; font-size: 1rem; }
  p { margin: 0.5rem 0; }
  a { color: var(--blue); }
  small, dt, thead, .note, .legend { color: var(--faint); font-size: 0.85rem; font-weight: 400; }
  dl { display: flex; flex-wrap: wrap; gap: 1rem 3rem; margin: 1.5rem 0; }
  dd { margin: 0; font-size: 1.6rem; }
  .warning { padding: 0.25rem 0.75rem; border-left: 3px solid var(--amber); }
  .warning, li, summary, h1 { overflow-wrap: anywhere; }
  .scroll { overflow-x: auto; }
  table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
  th, td { padding: 0.3rem 0 0.3rem 2.5rem; border-bottom: 1px solid var(--rule); text-align: right; white-space: nowrap; }
  th { font-weight: 400; }
  th:first-child { padding-left: 0; text-align: left; white-space: normal; }
  .pooled tbody tr:first-child > * { font-weight: 600; }
  .scores { width: 100%; }
  .scores :is(th, td):not(:first-child) { padding-left: 1.25rem; }
  .scores th:first-child { width: 100%; min-width: 9rem; overflow-wrap: anywhere; }
  .plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr)); gap: 1.5rem; margin-top: 1.25rem; }
  figure { margin: 0; break-inside: avoid; }
  figcaption { font-size: 0.9rem; }
  svg text { fill: var(--faint); font-size: 11px; }
  polyline { fill: none; stroke: var(--series); stroke-width: 1.75; stroke-linejoin: round; }
  polygon { fill: var(--series); opacity: 0.14; }
  circle { fill: var(--series); }
  .grid { stroke: var(--rule); }
  .diagonal { stroke: var(--faint); stroke-dasharray: 2 4; }
  .range { width: 128px; vertical-align: middle; }
  .range polyline { stroke-width: 4; opacity: 0.45; }
  .legend { margin: 0; text-align: center; }
  .legend span::before { content: "●"; margin: 0 0.3rem 0 0.75rem; color: var(--series); }
  details { border-bottom: 1px solid var(--rule); }
  summary { padding: 0.35rem 0; cursor: pointer; }
  summary small, li small { margin-left: 0.5rem; }
  ul { margin: 0; padding: 0 0 0 1.1rem; list-style: none; }
  li { margin: 0.5rem 0 1rem; }
  li p, blockquote { margin: 0; }
  li b { margin-right: 0.25rem; color: var(--series); }
  blockquote { color: var(--faint); }
  mark { background: color-mix(in srgb, var(--series) 20%, transparent); color: var(--ink); border-radius: 2px; }
</style>`;
