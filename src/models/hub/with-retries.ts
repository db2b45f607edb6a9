import { setTimeout } from "node:timers/promises";

const MAX_RETRIES = 3;
const FIRST_DELAY_MS = 200;
const LONGEST_DELAY_MS = 60_000;

/** A failure that may pass. `final` is what the user is told if it does not. */
export class TransientFailure extends Error {
  constructor(
    readonly final: Error,
    readonly retryAfterMs = 0,
  ) {
    super(final.message);
  }
}

/** Repeats `attempt` after transient failures. The count starts again whenever `reach` sets a record, so a poor line still finishes. */
export async function withRetries<Result>(
  attempt: () => Promise<Result>,
  reach: () => number = () => 0,
): Promise<Result> {
  let furthest = reach();
  for (let retries = 0; ; retries++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof TransientFailure)) throw error;
      if (reach() > furthest) [furthest, retries] = [reach(), 0];
      if (retries === MAX_RETRIES || error.retryAfterMs > LONGEST_DELAY_MS) throw error.final;
      await setTimeout(Math.max(error.retryAfterMs, FIRST_DELAY_MS * 3 ** retries));
    }
  }
}
