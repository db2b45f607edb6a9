import { groupBy, packRuns } from "../../core/lists.js";
import type { Mention } from "../../core/record.js";
import { restrictFindings } from "../../core/restrict-findings.js";
import type { Schema } from "../../core/schema.js";
import type { Matrix } from "../../models/graph/tensor.js";
import { TOKENS_PER_CALL, type Transformer } from "../../models/transformer/transformer.js";
import { remote } from "../../models/workers/pool.js";
import type { Extractor, Structure } from "../extractor.js";
import type { Reading } from "../reading.js";
import { discountUnfamiliar } from "./familiarity.js";
import { keyOf, shifted } from "./layout.js";
import { scoreLinks } from "./score-links.js";
import { floorsOf } from "./signals.js";
import type { StructureModel } from "./structure-model.js";
import structureService, { type ReadWindow } from "./structure-service.js";
import { toStructure } from "./to-structure.js";
import { nodeAt, toWordedText, windowOf } from "./worded-text.js";

/** Finds mentions, entities, relations and events with learnt heads, for those of the schema's items whose keys are `served`. */
export function structureExtractor(
  model: StructureModel,
  encoder: Transformer,
  schema: Schema,
  served: ReadonlySet<string>,
): Extractor {
  const { layout, members, familiarity } = model;
  const floors = floorsOf(model);
  const workers = remote(structureService, { encoder: encoder.compiled, layout, members, floors, familiarity });

  async function read({ document, options }: Reading): Promise<Structure> {
    const text = await toWordedText(document, encoder);
    const given = new Map<string, Mention>();
    const givenNodes = (options.mentions ?? []).flatMap((mention) => {
      const node = nodeAt(text, mention, layout.types.indexOf(mention.type));
      if (!node || node.type < 0 || given.has(keyOf(node))) return [];
      given.set(keyOf(node), mention);
      return node;
    });
    const byWindow = groupBy(givenNodes, ({ first }) => windowOf(text.windows, first));
    const windows = text.windows.map(({ sequence, offset }, index) => ({
      sequence,
      given: options.mentions && (byWindow.get(index) ?? []).map((node) => shifted(node, -offset)),
    }));
    const calls = packRuns(windows, TOKENS_PER_CALL, ({ sequence }) => sequence.ids.length);
    const found = await Promise.all(calls.map((call) => workers.call({ windows: call }) as Promise<ReadWindow[]>));
    const scored = await scoreLinks(
      layout,
      text,
      discountUnfamiliar(found.flat(), text.windows, floors),
      (...pairs) => workers.call({ pairs }) as Promise<Matrix>,
    );
    return restrictFindings(toStructure(document, text.words, scored, model, given), served, schema);
  }

  return {
    name: "learnt",
    thresholds: new Map(),
    propose: (reading) => reading.once(model, () => read(reading)),
    release: () => workers.release(),
  };
}
