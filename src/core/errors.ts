/** Codes for a request that is wrong as a whole, so that nothing runs. The command exits with 2. */
const USAGE_CODES = ["bad-usage", "bad-schema", "bad-examples"] as const;

export type ErrorCode =
  | (typeof USAGE_CODES)[number]
  | "input-missing"
  | "input-unreadable"
  | "input-empty"
  | "input-corrupt"
  | "input-encrypted"
  | "input-no-text"
  | "input-unsupported"
  | "input-too-large"
  | "model-unavailable"
  | "model-unsupported"
  | "model-failed"
  | "output-failed";

/** A failure that the user can act on. The message is one line: what is at fault, why, and the next step. */
export class AdduceError extends Error {
  override readonly name = "AdduceError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }

  get isUsage(): boolean {
    return USAGE_CODES.some((code) => code === this.code);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
