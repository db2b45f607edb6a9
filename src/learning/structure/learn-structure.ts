import { total } from "../../core/numbers.js";
import type { DocumentRecord } from "../../core/record.js";
import type { Schema } from "../../core/schema.js";
import type { StructureModel } from "../../extractors/structure/structure-model.js";
import type { Transformer } from "../../models/transformer/transformer.js";
import { allCores, remote, stopIdleWorkers } from "../../models/workers/pool.js";
import encoderService from "../deep/encoder-service.js";
import type { LearningContext } from "../learning-context.js";
import type { LearntStructure } from "../learnt.js";
import { reportShares } from "../training/report-shares.js";
import { calibrateStructure, heldOutF1 } from "./calibrate-structure.js";
import foldService, { type EncodedExamples, type HeldOut } from "./fold-service.js";
import { type LabelledExamples, labelExamples } from "./label-examples.js";
import { learnFamiliarity } from "./learn-familiarity.js";
import { learnRouter } from "./learn-router.js";
import { learnScaling } from "./learn-scaling.js";
import { type Fold, planFolds, planTunedFolds } from "./plan-folds.js";

/** With fewer held-out mentions and triggers, nothing could show that an adapter helps. */
const LEAST_HELD_OUT = 20;

async function encodeTexts(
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
async function trainMembers(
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

/** Gives nothing unless heads on the tuned encoder beat heads on the frozen one, on texts that neither has seen. */
async function tuneEncoder(
  examples: LabelledExamples,
  vectors: EncodedExamples["vectors"],
  context: LearningContext,
): Promise<Omit<LearntStructure, "router"> | undefined> {
  const { models, onProgress, onWarning } = context;
  const { texts } = examples;
  const folds = planTunedFolds(texts);
  const { heldOut } = folds[0]!;
  if (total(heldOut.map((text) => texts[text]!.nodes.length)) < LEAST_HELD_OUT) {
    onWarning?.("There are too few examples to hold some out, so the encoder was not tuned.");
    return undefined;
  }
  const frozen = await trainMembers(examples, vectors, folds.slice(0, 1), context);
  const request = { texts, layout: frozen.model.layout, heldOut, head: frozen.model.members[0]! };
  // Tuning takes gigabytes, so the pool's copies of the models make way.
  stopIdleWorkers();
  const tuner = remote(encoderService, await models.recipe("encoder"), allCores());
  const adapter = await tuner.callAlone(request, reportShares("Tuning the encoder", 1, onProgress));
  const tunedVectors = await encodeTexts(texts, await models.get("encoder", adapter), context);
  const tuned = await trainMembers(examples, tunedVectors, folds, context);
  const [before, after] = [frozen, tuned].map(({ model, firstHeldOut }) =>
    heldOutF1(model.layout, texts, firstHeldOut),
  );
  if (after! > before!) return { model: tuned.model, adapter };
  onWarning?.("The tuned encoder did no better on held-out examples, so it was not kept.");
  return undefined;
}

export async function learnStructure(
  records: readonly DocumentRecord[],
  schema: Schema,
  context: LearningContext,
): Promise<LearntStructure> {
  const encoder = await context.models.get("encoder");
  const examples = await labelExamples(records, schema, encoder);
  const vectors = await encodeTexts(examples.texts, encoder, context);
  const tuned = context.deep ? await tuneEncoder(examples, vectors, context) : undefined;
  const { model } = tuned ?? (await trainMembers(examples, vectors, planFolds(examples.texts), context));
  return { model, router: await learnRouter(examples.records), adapter: tuned?.adapter };
}
