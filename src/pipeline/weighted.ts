import type { Extractor } from "../extractors/extractor.js";

/** An extractor whose candidates count for only a share, by variable, because another answers for the rest. */
export function weighted(extractor: Extractor, shares: ReadonlyMap<string, number>): Extractor {
  return {
    ...extractor,
    async propose(reading) {
      const { candidates = [] } = await extractor.propose(reading);
      return {
        candidates: candidates.map((candidate) => ({
          ...candidate,
          confidence: candidate.confidence * (shares.get(candidate.variable) ?? 1),
        })),
      };
    },
  };
}
