import { groupBy } from "../../core/lists.js";
import type { Counts } from "../../core/metrics/counts.js";
import { total } from "../../core/numbers.js";
import { EVENT_PREFIX } from "../../core/schema.js";
import { chooseNodes } from "../../extractors/structure/choose-nodes.js";
import { keyOf, type Layout, type Node, shifted } from "../../extractors/structure/layout.js";
import { scoreSpans } from "../../extractors/structure/score-spans.js";
import type { SpanParts } from "../../extractors/structure/span-head.js";
import { type Window, windowOf } from "../../extractors/structure/worded-text.js";
import type { Matrix } from "../../models/graph/tensor.js";
import type { LabelledText } from "./label-text.js";

/** One window to learn spans from. Its nodes count from its first word. */
export interface SpanLesson {
  text: number;
  index: number;
  window: Window;
  accepted: Node[];
  rejected: Node[];
  /** For each type, how much it counts that a span is not listed. */
  absence: number[];
  /** The wrong spans that scored best when the lesson was last seen. Of all spans, only these few have a gradient to speak of. */
  tempting: Node[];
}

/** Where a record is not complete for a type, most of its unlisted spans are still wrong. */
export const UNLISTED_WEIGHT = 0.05;
/** The score from which a span is kept, until calibration has found the real one. */
export const USUAL_FLOOR = -0.7;
const TEMPTING = { floor: -5, perWord: 0.6 };

export function isCompleteFor({ complete }: LabelledText, type: string): boolean {
  return complete.includes(type.startsWith(EVENT_PREFIX) ? type.slice(EVENT_PREFIX.length) : type);
}

export function spanLessons(labelled: LabelledText, text: number, { types }: Layout): SpanLesson[] {
  const absence = types.map((type) => (isCompleteFor(labelled, type) ? 1 : UNLISTED_WEIGHT));
  const [accepted, rejected] = [labelled.nodes, labelled.rejected].map((nodes) =>
    groupBy(nodes, ({ first }) => windowOf(labelled.windows, first)),
  );
  return labelled.windows
    .map((window, index) => {
      const local = (nodes: Node[] = []): Node[] => nodes.map((node) => shifted(node, -window.offset));
      return {
        text,
        index,
        window,
        accepted: local(accepted!.get(index)),
        rejected: local(rejected!.get(index)),
        absence,
        tempting: [],
      };
    })
    .filter((lesson) => absence.includes(1) || lesson.accepted.length + lesson.rejected.length > 0);
}

/** Calls `visit` with each lesson and the row of its first word, for lessons laid end to end. */
export function withRows<T>(batch: readonly SpanLesson[], visit: (lesson: SpanLesson, firstRow: number) => T): T[] {
  let row = 0;
  return batch.map((lesson) => {
    const firstRow = row + 1;
    row += rowCountOf(lesson);
    return visit(lesson, firstRow);
  });
}

export function rowCountOf({ window }: SpanLesson): number {
  return window.length + 2;
}

export function noteTempting(batch: readonly SpanLesson[], parts: SpanParts<Matrix>, layout: Layout): void {
  withRows(batch, (lesson, firstRow) => {
    const found = scoreSpans(parts, layout, firstRow, lesson.window.length, TEMPTING.floor);
    lesson.tempting = found.sort((a, b) => b.score - a.score).slice(0, 4 + TEMPTING.perWord * lesson.window.length);
  });
}

/** How many of each lesson's nodes the head finds. */
export function countFound(batch: readonly SpanLesson[], parts: SpanParts<Matrix>, layout: Layout): Counts[] {
  return withRows(batch, ({ accepted, absence, window }, firstRow) => {
    const keys = new Set(accepted.map(keyOf));
    const found = chooseNodes(scoreSpans(parts, layout, firstRow, window.length, USUAL_FLOOR), layout);
    const right = found.filter((node) => keys.has(keyOf(node)));
    return {
      right: right.length,
      predicted: total(found.map((node) => (right.includes(node) ? 1 : absence[node.type]!))),
      gold: accepted.length,
    };
  });
}
