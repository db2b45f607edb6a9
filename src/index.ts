export { AdduceError, type ErrorCode } from "./core/errors.js";
export { ground, type Grounding, type GroundItem, type GroundOptions } from "./core/ground/ground.js";
export type { Progress } from "./core/progress.js";
export type {
  Box,
  Document,
  DocumentRecord,
  Event,
  Mention,
  Page,
  Problem,
  Relation,
  Span,
  Turn,
  Value,
} from "./core/record.js";
export { extract } from "./extract.js";
export type { Route } from "./extractors/structure/router.js";
export type { Extractor, Input } from "./extractor.js";
export { learn } from "./learn.js";
export type { ExtractOptions } from "./learning/engine.js";
export type { LearnOptions } from "./learning/learn-options.js";
export type { TypedRecord } from "./typed-record.js";
