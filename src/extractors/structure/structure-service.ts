import type { ParameterValues } from "../../models/graph/parameters.js";
import { shareSession } from "../../models/graph/session.js";
import type { Matrix } from "../../models/graph/tensor.js";
import { sequenceFeeds } from "../../models/transformer/sequence-feeds.js";
import type { Sequence } from "../../models/transformer/tokenizer.js";
import type { Compiled } from "../../models/transformer/transformer.js";
import type { Service } from "../../models/workers/service.js";
import { type Linear, scoreRow } from "../learnt/linear.js";
import { gistOf } from "./familiarity.js";
import { Heads, type WindowNodes } from "./heads.js";
import type { Layout, Node } from "./layout.js";

export interface StructureSetup {
  encoder: Compiled;
  layout: Layout;
  members: ParameterValues[];
  floors: number[];
  familiarity?: Linear;
}

export type ReadWindow = WindowNodes & { familiarity: number };

type StructureCall = { windows: { sequence: Sequence; given?: Node[] }[] } | { pairs: Parameters<Heads["scorePairs"]> };

/** The encoder and the heads share a process, so that word vectors never have to be sent anywhere. */
const structureService: Service<StructureSetup, StructureCall, ReadWindow[] | Matrix> = {
  module: "extractors/structure/structure-service.js",
  async open({ encoder, layout, members, floors, familiarity }, threads) {
    const session = await shareSession(encoder.file, threads);
    const heads = await Heads.open(layout, members, threads);
    return {
      async call(request) {
        if ("pairs" in request) return heads.scorePairs(...request.pairs);
        const found = [];
        for (const { sequence, given } of request.windows) {
          const { words } = await session.run(sequenceFeeds(encoder.architecture, [sequence]));
          const score = familiarity ? scoreRow(familiarity, { ids: [], values: [], embedding: gistOf(words!) }) : 0;
          found.push({ ...(await heads.findNodes(words!, floors, given)), familiarity: score });
        }
        return found;
      },
      async close() {
        await heads.release();
        await session.release();
      },
    };
  },
};
export default structureService;
