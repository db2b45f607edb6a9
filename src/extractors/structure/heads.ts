import { emitOnnx } from "../../models/graph/emit-onnx.js";
import { average, concatColumns, splitColumns } from "../../models/graph/ops.js";
import { fixedParameters, type ParameterValues } from "../../models/graph/parameters.js";
import { openSession, type Session } from "../../models/graph/session.js";
import { ANY, input, type Matrix, zeros } from "../../models/graph/tensor.js";
import type { Pair } from "./candidate-pairs.js";
import { chooseNodes, isTrigger } from "./choose-nodes.js";
import { inTextOrder, type Layout, type Node, type ScoredNode, shifted } from "./layout.js";
import { NODE_WIDTH, nodeFeeds, nodeHead, pairFeeds, pairHead, pairInputs } from "./link-head.js";
import { featureCount } from "./pair-features.js";
import { scoreSpans } from "./score-spans.js";
import { averageSpanHeads, spanHead, type SpanParts } from "./span-head.js";
import { standardized } from "./word-vectors.js";

/** The nodes of one window, counted from its first word, with a row of `vectors` for each. */
export interface WindowNodes {
  nodes: ScoredNode[];
  vectors: Matrix;
}

/** Spans below this are not worth calibrating. */
const FLOOR = -6;
/** The score of a mention that the input gives. */
export const CERTAIN = 30;

/** Runs trained heads on the encoder's vectors. Several members, each trained on its own fold, are averaged. */
export class Heads {
  private constructor(
    private readonly layout: Layout,
    private readonly spans: Session,
    private readonly links?: { nodes: Session; pairs: Session },
  ) {}

  static async open(layout: Layout, members: readonly ParameterValues[], threads: number): Promise<Heads> {
    const all = members.map(fixedParameters);
    const vectors = standardized(input("vectors", [ANY, layout.width]), layout);
    const spans = await openSession(
      emitOnnx(averageSpanHeads(all.map((member) => spanHead(member, vectors, "vectors", layout)))),
      threads,
    );
    if (!members[0]!["link.labels.weight"]) return new Heads(layout, spans);
    const nodes = concatColumns(all.map((member) => nodeHead(member, vectors, "vectors")));
    const own = splitColumns(
      input("nodes", nodes.shape),
      all.map(() => NODE_WIDTH),
    );
    const inputs = pairInputs(featureCount(layout));
    const scores = average(all.map((member, index) => pairHead(member, own[index]!, inputs, layout)));
    return new Heads(layout, spans, {
      nodes: await openSession(emitOnnx({ nodes }), threads),
      pairs: await openSession(emitOnnx({ scores }), threads),
    });
  }

  /** Keeps the nodes that reach their type's entry in `floors`. With `given` mentions, only triggers are looked for. */
  async findNodes(vectors: Matrix, floors: readonly number[], given?: readonly Node[]): Promise<WindowNodes> {
    const rowCount = vectors.dims[0]!;
    const parts = (await this.spans.run({ vectors })) as SpanParts<Matrix>;
    const spans = scoreSpans(parts, this.layout, 1, rowCount - 2, FLOOR).filter(
      (span) => !given || isTrigger(this.layout, span),
    );
    const found = chooseNodes(spans, this.layout).filter(({ type, score }) => score >= floors[type]!);
    const nodes = [...found, ...(given ?? []).map((node) => ({ ...node, score: CERTAIN }))].sort(inTextOrder);
    if (nodes.length === 0 || !this.links) return { nodes, vectors: zeros(nodes.length, 0) };
    const rows = nodes.map((node) => shifted(node, 1));
    return { nodes, vectors: (await this.links.nodes.run({ vectors, ...nodeFeeds(rows, rowCount) }))["nodes"]! };
  }

  /** A row for each pair, with the log-odds of each label. */
  async scorePairs(nodes: Matrix, pairs: readonly Pick<Pair, "from" | "to" | "features">[]): Promise<Matrix> {
    return (await this.links!.pairs.run({ nodes, ...pairFeeds(pairs, featureCount(this.layout)) }))["scores"]!;
  }

  async release(): Promise<void> {
    for (const session of [this.spans, this.links?.nodes, this.links?.pairs]) await session?.release();
  }
}
