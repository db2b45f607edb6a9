import * as z from "zod";

/** The most evidence that a proposed value may quote, in characters, since a person has to read it. */
export const EVIDENCE_LIMIT = 600;

const offset = z.int().nonnegative();
const range = { start: offset, end: offset };

/** A rectangle on a page, in points from its top left corner. */
const boxShape = z.object({ page: z.int(), left: z.number(), top: z.number(), right: z.number(), bottom: z.number() });

export const spanShape = z.object({
  ...range,
  quote: z.string(),
  /** The page on which the span starts, from 1. */
  page: z.int().optional(),
  /** One box for each line of a PDF that the span touches. */
  boxes: z.array(boxShape).optional(),
});

const finding = {
  id: z.string(),
  /** The chance that a reviewer accepts the finding. */
  confidence: z.number().min(0).max(1).optional(),
  /** The extractors that proposed it. */
  by: z.array(z.string()).optional(),
  reason: z.string().optional(),
  /** `bulk` is accepted unread. */
  verdict: z.enum(["accepted", "rejected", "bulk"]).optional(),
};

export const mentionShape = spanShape.extend({
  ...finding,
  type: z.string(),
  /** Mentions with the same `entity` name one thing. One without is its own entity, under its own id. */
  entity: z.string().optional(),
  label: z.string().optional(),
  attributes: z.record(z.string(), z.string()).optional(),
});

export const relationShape = z.object({
  ...finding,
  type: z.string(),
  from: z.string(),
  to: z.string().optional(),
  negated: z.boolean().optional(),
});

export const eventShape = z.object({
  ...finding,
  type: z.string(),
  trigger: spanShape.optional(),
  /** Each role lists entity ids or event ids. */
  roles: z.record(z.string(), z.array(z.string())),
});

export const valueShape = z.object({
  ...finding,
  variable: z.string(),
  /** `null` says "not stated". A date is `YYYY-MM-DD`, or as much of it as the text gives. */
  value: z.union([z.string(), z.number(), z.null()]),
  speaker: z.string().optional(),
  evidence: z.array(spanShape),
  /** Where the evidence is an item of a list, the words that lead into the list. */
  context: z.string().optional(),
  /** On a rejected value: its passage does bear on the variable. */
  relevant: z.boolean().optional(),
});

const turnShape = z.looseObject({ speaker: z.string(), ...range });

const pageShape = z.looseObject({
  ...range,
  width: z.number().optional(),
  height: z.number().optional(),
  /** `[start, end, left, top, right, bottom]` for each word, in text order. */
  words: z.array(z.tuple([offset, offset, z.number(), z.number(), z.number(), z.number()])).optional(),
  /** Running headers, footers and page numbers, which are kept out of the text. */
  margins: z.array(z.string()).optional(),
});

const problemShape = z.object({
  code: z.string(),
  message: z.string(),
  start: offset.optional(),
  end: offset.optional(),
});

/** What `extract` takes from its input. */
export const documentShape = z.object({
  id: z.string(),
  text: z.string(),
  turns: z.array(turnShape).optional(),
  pages: z.array(pageShape).optional(),
});

export const recordShape = documentShape.extend({
  mentions: z.array(mentionShape).optional(),
  relations: z.array(relationShape).optional(),
  events: z.array(eventShape).optional(),
  values: z.array(valueShape).optional(),
  problems: z.array(problemShape).optional(),
  /** The schema's names for which the record lists everything, so that absence means "not there". */
  complete: z.array(z.string()).optional(),
  /** On an example: it is another kind of document than the schema is for. */
  unrelated: z.boolean().optional(),
});

export type Box = z.infer<typeof boxShape>;
export type Span = z.infer<typeof spanShape>;
export type Mention = z.infer<typeof mentionShape>;
export type Relation = z.infer<typeof relationShape>;
export type Event = z.infer<typeof eventShape>;
export type Value = z.infer<typeof valueShape>;
export type Finding = Mention | Relation | Event | Value;
export type Turn = z.infer<typeof turnShape>;
export type Page = z.infer<typeof pageShape>;
export type Problem = z.infer<typeof problemShape>;
export type Document = z.infer<typeof documentShape>;
export type DocumentRecord = z.infer<typeof recordShape>;

export function entityOf(mention: Mention): string {
  return mention.entity ?? mention.id;
}
