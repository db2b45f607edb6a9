import { calibrate } from "../../core/calibrate.js";
import { groupBy } from "../../core/lists.js";
import { roundConfidence } from "../../core/numbers.js";
import type { Document, Mention, Span } from "../../core/record.js";
import { EVENT_PREFIX } from "../../core/schema.js";
import { locate } from "../../documents/locate.js";
import type { Structure } from "../extractor.js";
import { assemble } from "./assemble.js";
import { isTrigger } from "./choose-nodes.js";
import { keyOf } from "./layout.js";
import type { Scored } from "./score-links.js";
import type { StructureModel } from "./structure-model.js";
import type { Word } from "./worded-text.js";

/** The findings as a record holds them. `given` has the input's mentions, under the keys of their nodes. */
export function toStructure(
  document: Document,
  words: readonly Word[],
  scored: Scored,
  model: StructureModel,
  given: ReadonlyMap<string, Mention>,
): Structure {
  const { nodes } = scored;
  const { layout } = model;
  const { confidences, entities, attributes, relations, events } = assemble(scored, model);
  const by = ["learnt"];
  const spanOf = (node: number): Span =>
    locate(document, { start: words[nodes[node]!.first]!.start, end: words[nodes[node]!.last]!.end });
  const numbered = (prefix: string, members: Iterable<number>): Map<number, string> =>
    new Map([...new Set(members)].map((node, index) => [node, `${prefix}${index + 1}`]));

  const mentionNodes = [...nodes.keys()].filter((node) => !isTrigger(layout, nodes[node]!));
  const mentionIds = numbered("m", mentionNodes);
  const idOf = (node: number): string => given.get(keyOf(nodes[node]!))?.id ?? mentionIds.get(node)!;
  const entityIds = numbered(
    "e",
    mentionNodes.map((node) => entities[node]!),
  );
  const eventIds = numbered(
    "v",
    events.map(({ trigger }) => trigger),
  );
  return {
    mentions: mentionNodes.map((node) => {
      const found = {
        id: idOf(node),
        type: layout.types[nodes[node]!.type]!,
        ...spanOf(node),
        confidence: roundConfidence(confidences[node]!),
        by,
      };
      const own = attributes.get(node) ?? {};
      return {
        ...(Object.keys(own).length > 0 && { attributes: own }),
        ...(given.get(keyOf(nodes[node]!)) ?? found),
        entity: entityIds.get(entities[node]!),
      };
    }),
    relations: relations.map(({ type, from, to, negated, confidence }, index) => ({
      id: `r${index + 1}`,
      type,
      from: idOf(from),
      ...(to !== undefined && { to: idOf(to) }),
      ...(negated && { negated }),
      confidence: roundConfidence(confidence),
      by,
    })),
    events: events.map(({ trigger, roles, signals }) => ({
      id: eventIds.get(trigger)!,
      type: layout.types[nodes[trigger]!.type]!.slice(EVENT_PREFIX.length),
      trigger: spanOf(trigger),
      roles: Object.fromEntries(
        [
          ...groupBy(
            roles.toSorted((a, b) => a.filler - b.filler),
            ({ role }) => role,
          ),
        ].map(([role, own]) => [role, own.map(({ filler }) => eventIds.get(filler) ?? entityIds.get(filler)!)]),
      ),
      confidence: roundConfidence(calibrate(model.events, signals)),
      by,
    })),
  };
}
