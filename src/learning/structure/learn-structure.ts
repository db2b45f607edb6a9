import { total } from "../../core/numbers.js";
import type { DocumentRecord } from "../../core/record.js";
import type { Schema } from "../../core/schema.js";
import type { StructureModel } from "../../extractors/structure/structure-model.js";
import type { Transformer } from "../../models/transformer/transformer.js";
import { allCores, remote } from "../../models/workers/pool.js";
import encoderService from "../deep/encoder-service.js";
import type { LearningContext } from "../learning-context.js";
import type { LearntStructure } from "../learnt.js";
import { reportShares } from "../training/report-shares.js";
import { calibrateStructure, heldOutF1 } from "./calibrate-structure.js";
import foldService, { type EncodedExamples, type HeldOut } from "./fold-service.js";
import { type LabelledExamples, labelExamples } from "./label-examples.js";
import { learnFamiliarity } from "./learn-familiarity.js";
import { learnScaling } from "./learn-layout.js";
import { learnRouter } from "./learn-router.js";
import { type Fold, planFolds } from "./plan-folds.js";

/** With fewer held-out mentions and triggers, nothing could show that an adapter helps. */
const LEAST_HELD_OUT = 20;

export async function encodeTexts(
  texts: LabelledExamples["texts"],
  encoder: Transformer,
  { onProgress }: Partial<LearningContext> = {},
): Promise<EncodedExamples["vectors"]> {
  const advance = reportShares("Reading the examples", texts.length, onProgress);
  const encoding = texts.map(async ({ windows }) => {
    const outputs = await encoder.run(windows.map(({ sequence }) => sequence));
    advance(1);
    return outputs.map(({ words }) => words!);
  });
  return Promise.all(encoding);
}

/** Also gives what the first member said of the texts that were held out from it. */
export async function trainMembers(
  { texts, layout: shape }: LabelledExamples,
  vectors: EncodedExamples["vectors"],
  folds: readonly Fold[],
  { onProgress }: Partial<LearningContext> = {},
): Promise<{ model: StructureModel; firstHeldOut: HeldOut[] }> {
  const layout = { ...shape, ...learnScaling(vectors.flat()) };
  const workers = remote(foldService, { texts, vectors, layout });
  const advance = reportShares("Learning mentions and links", folds.length, onProgress);
  const results = await Promise.all(folds.map((fold) => workers.call(fold, advance))).finally(() => workers.release());
  const model = calibrateStructure(
    layout,
    results.map(({ member }) => member),
    texts,
    results.flatMap(({ heldOut }) => heldOut),
  );
  return {
    model: { ...model, familiarity: await learnFamiliarity({ texts, vectors, layout }) },
    firstHeldOut: results[0]!.heldOut,
  };
}

export async function learnStructure(
  records: readonly DocumentRecord[],
  schema: Schema,
  context: LearningContext,
): Promise<LearntStructure> {
  const { models, onProgress, onWarning } = context;
  const encoder = await models.get("encoder");
  const examples = await labelExamples(records, schema, encoder);
  const { texts } = examples;
  const folds = planFolds(texts);
  const frozen = await trainMembers(examples, await encodeTexts(texts, encoder, context), folds, context);
  const learnt = { model: frozen.model, router: await learnRouter(examples.records) };
  if (!context.deep) return learnt;

  const { heldOut } = folds[0]!;
  if (total(heldOut.map((text) => texts[text]!.nodes.length)) < LEAST_HELD_OUT) {
    onWarning?.("There are too few examples to hold some out, so the encoder was not tuned.");
    return learnt;
  }
  const request = { texts, layout: frozen.model.layout, heldOut, head: frozen.model.members[0]! };
  const adapter = await remote(encoderService, encoder.recipe, allCores()).callAlone(
    request,
    reportShares("Tuning the encoder", 1, onProgress),
  );
  // The adapter has seen every other text, so only the first fold can still be held out.
  const tunedFolds = folds.map(({ seed }, place) => ({ seed, heldOut: place === 0 ? heldOut : [] }));
  const tuned = await trainMembers(
    examples,
    await encodeTexts(texts, await models.get("encoder", adapter), context),
    tunedFolds,
    context,
  );
  const [before, after] = [frozen, tuned].map(({ model, firstHeldOut }) =>
    heldOutF1(model.layout, texts, firstHeldOut),
  );
  if (process.env["BUDGET"]) console.log({ before, after });
  if (after! > before!) return { ...learnt, model: tuned.model, adapter };
  onWarning?.("The tuned encoder did no better on held-out examples, so it was not kept.");
  return learnt;
}
