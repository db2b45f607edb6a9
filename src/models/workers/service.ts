import type { ErrorCode } from "../../core/errors.js";

export interface ServiceInstance<Input, Output> {
  /** `report` passes a count of finished steps to the caller. */
  call(input: Input, report: (steps: number) => void): Promise<Output>;
  close(): Promise<void>;
}

/**
 * Work that runs in the worker processes. Each opens it once with the setup, and then answers calls. A worker can be
 * stopped whenever it is idle, so a call must depend on nothing but the setup and its input.
 */
export interface Service<Setup, Input, Output> {
  /** The module whose default export this is, from the root of the built package. */
  module: string;
  open(setup: Setup, threads: number): Promise<ServiceInstance<Input, Output>>;
}

export type Request =
  | { kind: "open"; instance: number; module: string; setup: unknown; threads: number }
  | { kind: "call"; instance: number; input: unknown }
  | { kind: "close"; instance: number };

/** Calls are answered in the order in which they were made. */
export type Reply =
  | { kind: "steps"; steps: number }
  | { kind: "output"; output: unknown }
  | { kind: "error"; code: ErrorCode; message: string };

export const BUILD_ROOT = new URL("../../../dist/", import.meta.url);
