import { styleText } from "node:util";
import type { Finding, Span } from "../../core/record.js";

export interface TableStyle {
  width: number;
  color: boolean;
}

export function paint({ color }: TableStyle, format: "bold" | "dim" | "cyan", text: string): string {
  return color ? styleText(format, text, { validateStream: false }) : text;
}

/** "0.82, page 3", or as much of that as is known. */
export function standingOf({ confidence }: Finding, span?: Span): string {
  return [confidence?.toFixed(2), span?.page && `page ${span.page}`].filter(Boolean).join(", ");
}
