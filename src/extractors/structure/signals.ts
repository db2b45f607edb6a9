import { groupBy } from "../../core/lists.js";
import { logit } from "../../core/numbers.js";
import { EVENT_PREFIX } from "../../core/schema.js";
import type { Layout, ScoredNode } from "./layout.js";
import type { Link, Scored } from "./score-links.js";
import type { StructureModel } from "./structure-model.js";

// What each kind of finding is calibrated on. The first signal is always 1, and the second is the head's own score.

const SURE = 6;
/**
 * One or two held-out texts can make a calibration so flat that it would keep every span. A trigger need not have the right
 * boundaries, so there even a low score is often right.
 */
const LOWEST_MENTION_FLOOR = -3.5;

function bounded(score: number): number {
  return Math.max(-SURE, Math.min(SURE, score));
}

export function nodeSignals({ score }: ScoredNode): number[] {
  return [1, score];
}

/** For each node type, the score at which its confidence reaches the threshold. */
export function floorsOf({
  layout,
  mentions,
  triggers,
}: Pick<StructureModel, "layout" | "mentions" | "triggers">): number[] {
  return layout.types.map((type) => {
    const isEvent = type.startsWith(EVENT_PREFIX);
    const {
      weights: [bias = 0, slope = 1],
      threshold,
    } = isEvent ? triggers : mentions;
    const floor = (logit(threshold) - bias) / Math.max(slope, 0.1);
    return isEvent ? floor : Math.max(LOWEST_MENTION_FLOOR, floor);
  });
}

/** For each link, the best score among the others in its group. */
function rivals(links: readonly Link[], keyOf: (link: Link) => string): Map<Link, number> {
  const best = new Map<Link, number>();
  for (const group of groupBy(links, keyOf).values()) {
    const [first, second] = group.sort((a, b) => b.score - a.score);
    for (const link of group) best.set(link, (link === first ? second : first)?.score ?? -SURE);
  }
  return best;
}

/** Before calibration, only the link's own score counts, and not its three kinds of rival or its two ends. */
export const LINK_PRIOR = [0, 1, 0, 0, 0, 0, 0];

/** The pair scorer sees one pair at a time, so a link is also weighed against those that compete for its ends. */
export function linkSignals({ nodes, links }: Scored, { labels }: Layout): number[][] {
  const competitors = [
    rivals(links, ({ from, label }) => `${from} ${label}`),
    rivals(links, ({ to, label }) => `${to} ${label}`),
    rivals(links, ({ from, to, label }) => `${Math.min(from, to)} ${Math.max(from, to)} ${labels[label]!.kind}`),
  ];
  return links.map((link) => {
    const doubts = [link.from, link.to].map((node) => (SURE - bounded(nodes[node]!.score)) / SURE);
    return [1, link.score, ...competitors.map((best) => (bounded(best.get(link)!) + SURE) / SURE), ...doubts];
  });
}
