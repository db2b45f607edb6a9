export interface Measure {
  /** Absent when it could not be measured. */
  value: number | undefined;
  /** What the independent scorer makes of the same predictions. */
  independent?: number;
  /** The runs that `value` sums up. */
  each?: number[];
}

export interface Goal {
  sign: "≥" | "≤" | "<" | "=";
  bound: number;
}

export interface Row extends Measure {
  figure: string;
  /** A share from 0 to 1 has none. */
  unit?: keyof typeof UNITS;
  goal?: Goal;
  comparedWith?: string;
}

const UNITS = {
  share: { digits: 3, suffix: "" },
  count: { digits: 0, suffix: "" },
  seconds: { digits: 2, suffix: " s" },
  gigabytes: { digits: 2, suffix: " GB" },
  times: { digits: 2, suffix: "×" },
};

/** The independent scorer prints four decimals. */
const ROUNDING = 1e-4;

export const atLeast = (bound: number): Goal => ({ sign: "≥", bound });
export const atMost = (bound: number): Goal => ({ sign: "≤", bound });
export const under = (bound: number): Goal => ({ sign: "<", bound });
export const exactly = (bound: number): Goal => ({ sign: "=", bound });

export function row(figure: string, measure: Measure, goal?: Goal, comparedWith?: string): Row {
  return { figure, ...measure, goal, comparedWith };
}

function resultOf({ value, goal }: Row): string {
  if (value === undefined || !goal) return "";
  const { sign, bound } = goal;
  return { "≥": value >= bound, "≤": value <= bound, "<": value < bound, "=": value === bound }[sign]
    ? "met"
    : "**short**";
}

function cellsOf(shown: Row): string[] {
  const { figure, value, independent, each, unit = "share", goal, comparedWith = "" } = shown;
  const { digits, suffix } = UNITS[unit];
  const format = (number: number): string => number.toFixed(digits);
  const measured = value === undefined ? "not measured" : format(value) + suffix;
  const agrees = independent === undefined || (value !== undefined && Math.abs(value - independent) <= ROUNDING);
  return [
    figure,
    each ? `${measured} (${each.map(format).join(", ")})` : measured,
    agrees ? (independent?.toFixed(digits) ?? "") : `**${independent} (disagrees)**`,
    goal ? `${goal.sign} ${goal.bound}${suffix}` : "",
    resultOf(shown),
    comparedWith,
  ];
}

export function markdownTable(rows: readonly Row[]): string {
  const lines = [
    ["Figure", "Measured", "Independent scorer", "Goal", "Result", "Compared with"],
    ["---", "--:", "--:", "--:", "---", "---"],
    ...rows.map(cellsOf),
  ];
  return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
