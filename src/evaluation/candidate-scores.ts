import { groupBy, maxBy, range } from "../core/lists.js";
import type { Estimate, Estimator } from "../core/metrics/bootstrap.js";
import { cutsOf, ndcg, type Point, rocAuc } from "../core/metrics/ranking.js";
import type { Answer, Slot } from "../core/metrics/slots.js";
import { mean, total } from "../core/numbers.js";
import { thinned } from "./confidence-scores.js";
import type { Abstention, CandidateScores, ScoresAtK } from "./evaluation.js";

function answersOf(slots: readonly Slot[]): Answer[] {
  return slots.flatMap(({ answers }) => answers);
}

function byVariable(slots: readonly Slot[]): Answer[][] {
  return [...groupBy(answersOf(slots), ({ gold }) => gold.variable).values()];
}

/** Answers to a category that are not its commonest value. */
function minorityOf(slots: readonly Slot[]): Set<Answer> {
  const rare = byVariable(slots.filter(({ variable }) => variable.type === "category")).flatMap((answers) => {
    const [commonest] = maxBy(
      groupBy(answers, ({ gold }) => gold.value),
      ([, same]) => same.length,
    )!;
    return answers.filter(({ gold }) => gold.value !== commonest);
  });
  return new Set(rare);
}

function scoresAt(k: number, documents: readonly Slot[][], minority: Set<Answer>, estimate: Estimator): ScoresAtK {
  const shareOf = (lists: boolean[][]): Estimate =>
    estimate(lists.map((list, document) => [document, list.filter(Boolean).length, list.length]));
  const found = (answers: Answer[]): boolean[] => answers.map(({ rank }) => rank <= k);
  const shown = documents.map((slots) =>
    slots.flatMap(({ candidates }) => candidates.slice(0, k).map(({ right }) => right)),
  );
  const answers = documents.map(answersOf);
  return {
    k,
    shown: total(shown.map(({ length }) => length)),
    precision: shareOf(shown),
    recall: shareOf(answers.map(found)),
    macroRecall: mean(byVariable(documents.flat()).map((same) => mean(found(same).map(Number)))),
    ...(minority.size > 0 && {
      minorityRecall: shareOf(answers.map((list) => found(list.filter((answer) => minority.has(answer))))),
    }),
  };
}

function abstentionOf(slots: readonly Slot[]): Abstention {
  const stated = slots.filter(({ answers }) => answers.length > 0);
  const unstated = slots.filter(({ answers }) => answers.length === 0);
  const abstained = (some: Slot[]): number => some.filter(({ candidates }) => candidates.length === 0).length;
  return {
    stated: stated.length,
    unstated: unstated.length,
    abstainedOnStated: abstained(stated),
    abstainedOnUnstated: abstained(unstated),
    auc: rocAuc(
      slots.map(({ answers, candidates }) => ({
        confidence: candidates[0]?.confidence ?? 0,
        right: answers.length > 0,
      })),
    ),
  };
}

/** A second candidate for a value already found costs the reviewer a look and adds nothing. */
function recallByShown(slots: readonly Slot[], documents: number): Point[] {
  const gains = slots.flatMap(({ answers, candidates }) =>
    candidates.map(({ confidence }, index) => ({ confidence, right: answers.some(({ rank }) => rank === index + 1) })),
  );
  const wanted = answersOf(slots).length || 1;
  return thinned([
    [0, 0],
    ...cutsOf(gains).map(({ right, wrong }): Point => [(right + wrong) / documents, right / wanted]),
  ]);
}

/** `documents` has the slots of each document. */
export function candidateScores(documents: readonly Slot[][], top: number, estimate: Estimator): CandidateScores {
  const slots = documents.flat();
  const minority = minorityOf(slots);
  const stated = slots.filter(({ answers }) => answers.length > 0);
  return {
    top,
    atK: range(top).map((index) => scoresAt(index + 1, documents, minority, estimate)),
    ndcg: mean(
      stated.map(({ answers }) =>
        ndcg(
          answers.map(({ rank }) => rank),
          top,
        ),
      ),
    ),
    recallByShown: recallByShown(slots, documents.length),
    abstention: abstentionOf(slots),
  };
}
