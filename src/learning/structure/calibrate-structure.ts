import { bestThreshold, calibrate, fitCalibration, type Observation } from "../../core/calibrate.js";
import { groupBy, range } from "../../core/lists.js";
import { f1Of, sumCounts } from "../../core/metrics/counts.js";
import { assemble, linksToWeigh } from "../../extractors/structure/assemble.js";
import { isTrigger } from "../../extractors/structure/choose-nodes.js";
import { keyOf, type Layout, type Node } from "../../extractors/structure/layout.js";
import { LINK_PRIOR, linkSignals, nodeSignals } from "../../extractors/structure/signals.js";
import type { Calibration, StructureModel } from "../../extractors/structure/structure-model.js";
import type { ParameterValues } from "../../models/graph/parameters.js";
import type { HeldOut } from "./fold-service.js";
import type { LabelledText } from "./label-text.js";
import { linkTruth } from "./link-truth.js";
import { isCompleteFor } from "./span-lessons.js";

/** A predicted node is the accepted one with this index, or is wrong, or was never judged. */
type Match = number | "wrong" | "unknown";

/** How firmly a label keeps to the calibration that its kind shares. */
const OWN_FIRMNESS = 8;

/** A head is unsure of anything unlike its few examples, so with nothing to calibrate on, its scores are raised a little. */
const NODE_PRIOR = [0.3, 1];

/** Held-out examples resemble the others more than new documents do, on which the members' mean runs lower. */
const NODE_LENIENCE = 0.8;

function matcher(text: LabelledText, layout: Layout): (node: Node) => Match {
  const accepted = new Map(text.nodes.map((node, index) => [keyOf(node), index]));
  const rejected = new Set(text.rejected.map(keyOf));
  const wordKeys = ({ type, first, last }: Node): string[] =>
    range(last - first + 1).map((step) => `${type} ${first + step}`);
  const byWord = new Map(
    text.nodes
      .flatMap((node, index) => (isTrigger(layout, node) ? wordKeys(node).map((key) => [key, index] as const) : []))
      .reverse(),
  );
  return (node) => {
    const overlapping = isTrigger(layout, node)
      ? wordKeys(node)
          .map((key) => byWord.get(key))
          .find((index) => index !== undefined)
      : undefined;
    const isWrong = rejected.has(keyOf(node)) || isCompleteFor(text, layout.types[node.type]!);
    return accepted.get(keyOf(node)) ?? overlapping ?? (isWrong ? "wrong" : "unknown");
  };
}

function fit(observations: readonly Observation[], prior: readonly number[], goldCount: number): Calibration {
  const weights = fitCalibration(observations, prior);
  const items = observations.map(({ signals, right }) => ({ confidence: calibrate(weights, signals), right }));
  return { weights, threshold: bestThreshold(items, goldCount) };
}

type Trial = HeldOut & { gold: LabelledText; match: (node: Node) => Match };

function calibrateNodes(trials: readonly Trial[], isOfKind: (node: Node) => boolean): Calibration {
  const observations = trials.flatMap(({ considered, match }) =>
    considered
      .filter((node) => isOfKind(node) && match(node) !== "unknown")
      .map((node) => ({ signals: nodeSignals(node), right: match(node) !== "wrong" })),
  );
  const { weights, threshold } = fit(
    observations,
    NODE_PRIOR,
    trials.flatMap(({ gold }) => gold.nodes.filter(isOfKind)).length,
  );
  return { weights, threshold: threshold * NODE_LENIENCE };
}

/** Each label starts from what holds for all labels of its kind, and moves as far as its own links show. */
function calibrateLinks(trials: readonly Trial[], layout: Layout): Calibration[] {
  const observations = trials.flatMap(({ scored: { nodes, links: all }, gold, match }) => {
    const links = linksToWeigh(all, layout);
    const [truth, matches, signals] = [
      linkTruth(gold, layout),
      nodes.map(match),
      linkSignals({ nodes, links }, layout),
    ];
    return links.flatMap(({ from, to, label }, index) => {
      const ends = [matches[from]!, matches[to]!] as const;
      // A wrong end makes a relation wrong. A role or an attribute is decided only once its nodes are taken as right.
      const isSpoilt = ends.includes("wrong") && layout.labels[label]!.kind === "relation";
      const right =
        typeof ends[0] === "number" && typeof ends[1] === "number"
          ? truth(ends[0], ends[1], label)
          : isSpoilt
            ? false
            : undefined;
      return right === undefined ? [] : { label, signals: signals[index]!, right };
    });
  });
  const goldCounts = groupBy(
    trials.flatMap(({ gold }) => gold.links.filter(({ holds }) => holds)),
    ({ kind }) => kind,
  );
  const byKind = groupBy(observations, ({ label }) => layout.labels[label]!.kind);
  const pooled = new Map(
    [...new Set(layout.labels.map(({ kind }) => kind))].map((kind) => [
      kind,
      fit(byKind.get(kind) ?? [], LINK_PRIOR, goldCounts.get(kind)?.length ?? 0),
    ]),
  );
  const byLabel = groupBy(observations, ({ label }) => label);
  return layout.labels.map(({ kind }, label) => {
    const { weights, threshold } = pooled.get(kind)!;
    return { weights: fitCalibration(byLabel.get(label) ?? [], weights, OWN_FIRMNESS), threshold };
  });
}

/** An event is right if its trigger is, and its fillers are the accepted ones and no others. */
function observeEvents({ scored, gold, match }: Trial, model: StructureModel): Observation[] {
  const { events, entities } = assemble(scored, model);
  const matches = scored.nodes.map(match);
  const members = groupBy(matches.keys(), (node) => entities[node]!);
  const goldRoles = groupBy(
    gold.links.filter(({ kind }) => kind === "role"),
    ({ from }): Match => from,
  );
  return events
    .filter(({ trigger }) => matches[trigger] !== "unknown")
    .map(({ trigger, roles, signals }) => {
      const links = goldRoles.get(matches[trigger]!) ?? [];
      const found = roles.map(
        ({ role, filler }) =>
          links.find(({ name, to }) => name === role && members.get(filler)!.some((node) => matches[node] === to))
            ?.finding,
      );
      const isExact =
        !found.includes(undefined) &&
        new Set(found).size === found.length &&
        links.every(({ finding }) => found.includes(finding));
      return { signals, right: matches[trigger] !== "wrong" && isExact };
    });
}

function trialsOf(layout: Layout, texts: readonly LabelledText[], heldOut: readonly HeldOut[]): Trial[] {
  return heldOut.map((trial) => ({ ...trial, gold: texts[trial.text]!, match: matcher(texts[trial.text]!, layout) }));
}

/** The F1 of nodes and of links together, by which two ways of learning are compared. */
export function heldOutF1(layout: Layout, texts: readonly LabelledText[], heldOut: readonly HeldOut[]): number {
  const counts = trialsOf(layout, texts, heldOut).flatMap(({ scored: { nodes, links }, gold, match }) => {
    const [truth, matches] = [linkTruth(gold, layout), nodes.map(match)];
    const verdicts = links
      .filter(({ score, label }) => score > 0 && layout.labels[label]!.kind !== "same")
      .map(
        ({ from, to, label }) =>
          typeof matches[from] === "number" &&
          typeof matches[to] === "number" &&
          truth(matches[from], matches[to], label),
      );
    const known = matches.filter((found) => found !== "unknown");
    return [
      { right: known.filter((found) => found !== "wrong").length, predicted: known.length, gold: gold.nodes.length },
      {
        right: verdicts.filter(Boolean).length,
        predicted: verdicts.length,
        gold: gold.links.filter(({ holds }) => holds).length,
      },
    ];
  });
  return f1Of(sumCounts(counts));
}

/** Fits every confidence and threshold to what the members said of texts that they had not seen. */
export function calibrateStructure(
  layout: Layout,
  members: ParameterValues[],
  texts: readonly LabelledText[],
  heldOut: readonly HeldOut[],
): StructureModel {
  const trials = trialsOf(layout, texts, heldOut);
  const model = {
    layout,
    members,
    mentions: calibrateNodes(trials, (node) => !isTrigger(layout, node)),
    triggers: calibrateNodes(trials, (node) => isTrigger(layout, node)),
    links: calibrateLinks(trials, layout),
    events: [0, 1],
  };
  return {
    ...model,
    events: fitCalibration(
      trials.flatMap((trial) => observeEvents(trial, model)),
      model.events,
    ),
  };
}
