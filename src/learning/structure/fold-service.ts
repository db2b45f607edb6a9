import { total } from "../../core/numbers.js";
import { seededRandom } from "../../core/random.js";
import { Heads } from "../../extractors/structure/heads.js";
import type { Layout, ScoredNode } from "../../extractors/structure/layout.js";
import { type Scored, scoreLinks } from "../../extractors/structure/score-links.js";
import { type ParameterValues, TrainedParameters } from "../../models/graph/parameters.js";
import type { Matrix } from "../../models/graph/tensor.js";
import type { Service } from "../../models/workers/service.js";
import type { LabelledText } from "./label-text.js";
import type { Fold } from "./plan-folds.js";
import { rowCountOf, type SpanLesson, spanLessons, USUAL_FLOOR } from "./span-lessons.js";
import { linkLessons, trainLinks } from "./train-links.js";
import { frozenCourse, trainSpans } from "./train-spans.js";

export interface EncodedExamples {
  layout: Layout;
  texts: LabelledText[];
  /** For each window of each text. */
  vectors: Matrix[][];
}

/** What a member says of a text that it did not learn from. */
export interface HeldOut {
  text: number;
  /** Every node that it considered, however doubtful. */
  considered: ScoredNode[];
  scored: Scored;
}

/** With fewer held-out words, their F1 is too noisy to stop by, and a full schedule does better. */
const ENOUGH_TO_STOP_EARLY = 20_000;

async function predict({ layout, texts, vectors }: EncodedExamples, heads: Heads, text: number): Promise<HeldOut> {
  const read = async (floor: number, scorePairs: Heads["scorePairs"], labels: Layout["labels"]): Promise<Scored> => {
    const floors = layout.types.map(() => floor);
    const found = await Promise.all(vectors[text]!.map((window) => heads.findNodes(window, floors)));
    return scoreLinks({ ...layout, labels }, texts[text]!, found, scorePairs);
  };
  const scorePairs = heads.scorePairs.bind(heads);
  return {
    text,
    considered: (await read(-Infinity, scorePairs, [])).nodes,
    scored: await read(USUAL_FLOOR, scorePairs, layout.labels),
  };
}

export function splitLessons(
  { texts, layout }: Omit<EncodedExamples, "vectors">,
  heldOut: readonly number[],
): Record<"kept" | "heldOut", SpanLesson[]> {
  const lessons = texts.flatMap((text, index) => spanLessons(text, index, layout));
  const isHeld = new Set(heldOut);
  return {
    kept: lessons.filter(({ text }) => !isHeld.has(text)),
    heldOut: lessons.filter(({ text }) => isHeld.has(text)),
  };
}

/** Trains one member of the ensemble on all but the held-out texts, and then tries it on those. */
const foldService: Service<EncodedExamples, Fold, { member: ParameterValues; heldOut: HeldOut[] }> = {
  module: "learning/structure/fold-service.js",
  open(examples, threads) {
    const { layout, texts, vectors } = examples;
    const links = texts.map((text, index) => linkLessons(text, vectors[index]!, layout));
    return Promise.resolve({
      async call({ seed, heldOut }, report) {
        const kept = [...texts.keys()].filter((text) => !heldOut.includes(text));
        const context = { random: seededRandom(seed), threads, onAdvance: (share: number) => report(share / 2) };
        const parameters = new TrainedParameters(context.random);
        const lessons = splitLessons(examples, heldOut);
        const isEnough = total(lessons.heldOut.map(rowCountOf)) >= ENOUGH_TO_STOP_EARLY;
        await trainSpans(
          parameters,
          isEnough ? lessons : { kept: lessons.kept },
          frozenCourse(vectors, layout),
          layout,
          context,
        );
        const member = parameters.values;
        if (layout.labels.length > 0)
          Object.assign(
            member,
            await trainLinks(
              kept.flatMap((text) => links[text]!),
              layout,
              context,
            ),
          );
        else report(0.5);
        const heads = await Heads.open(layout, [member], threads);
        const predictions = [];
        for (const text of heldOut) predictions.push(await predict(examples, heads, text));
        await heads.release();
        return { member, heldOut: predictions };
      },
      close: () => Promise.resolve(),
    });
  },
};
export default foldService;
