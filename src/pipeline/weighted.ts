import type { Extractor } from "../extractors/extractor.js";

/** An extractor whose candidates count for only a share, by variable, because another answers for the rest. */
export function weighted(extractor: Extractor, shares: ReadonlyMap<string, number>): Extractor {
  return {
    ...extractor,
    thresholds: new Map(
      [...extractor.thresholds].map(([name, threshold]) => [name, threshold * (shares.get(name) ?? 1)]),
    ),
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
