import { groupBy, maxBy, range } from "../../core/lists.js";
import { seededRandom, shuffled } from "../../core/random.js";
import { listCounts } from "../../extractors/search/terms.js";
import type { Node } from "../../extractors/structure/layout.js";
import { stratifiedSplit } from "../training/stratified-split.js";
import type { LabelledText } from "./label-text.js";

export interface Fold {
  seed: number;
  heldOut: number[];
}

const MEMBERS = 4;
/** Each member leaves out an eighth of the texts: enough, between them, to calibrate on, and little to lose. */
const PARTS = 8;
/** A type or link that fewer texts show is learnt by every member. */
const LEAST_SPREAD = 3;

/** A function that names the class of some nodes: the type among them that is rarest in the texts. */
export function byRarestType(texts: readonly LabelledText[]): (nodes: readonly Node[]) => string {
  const counts = listCounts(texts.flatMap(({ nodes }) => nodes.map(({ type }) => [type])));
  return (nodes) => String(maxBy(nodes, ({ type }) => -counts.get(type)!)?.type);
}

/** The texts that can be held out, in random order. */
function spareTexts(texts: readonly LabelledText[]): number[] {
  const lessons = texts.map(({ nodes, links }) => [
    ...nodes.map(({ type }) => `${type}`),
    ...links.filter(({ holds }) => holds).map(({ kind, name, value }) => `${kind} ${name} ${value}`),
  ]);
  const spread = listCounts(lessons);
  return shuffled(texts.keys(), seededRandom(1)).filter((text) =>
    lessons[text]!.every((lesson) => spread.get(lesson)! >= LEAST_SPREAD),
  );
}

/** A fold for each member of the ensemble, stratified by each text's rarest type. */
export function planFolds(texts: readonly LabelledText[]): Fold[] {
  const classOf = byRarestType(texts);
  const dealt = [...groupBy(spareTexts(texts), (text) => classOf(texts[text]!.nodes)).values()].flat();
  return range(MEMBERS).map((seed) => ({ seed, heldOut: dealt.filter((_, place) => place % PARTS === seed) }));
}

/** An adapter sees all but one fifth of the texts, so only that fifth can be held out, and from the first member alone. */
export function planTunedFolds(texts: readonly LabelledText[]): Fold[] {
  const classOf = byRarestType(texts);
  const { heldOut } = stratifiedSplit(spareTexts(texts), (text) => classOf(texts[text]!.nodes), seededRandom(1));
  return range(MEMBERS).map((seed) => ({ seed, heldOut: seed === 0 ? heldOut : [] }));
}
