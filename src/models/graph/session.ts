import type { InferenceSession } from "onnxruntime-node";
import type { Blocks, Matrix } from "./tensor.js";

export interface Session {
  /** Blocks the thread. Feeds that the graph does not use are ignored. */
  run(feeds: Blocks, wanted?: readonly string[]): Promise<Record<string, Matrix>>;
  release(): Promise<void>;
}

/** Loads an ONNX model from a path or from bytes. Call it in a worker process: ONNX Runtime is unsafe in threads. */
export async function openSession(model: string | Uint8Array, threads: number): Promise<Session> {
  process.env["ORT_DISABLE_TELEMETRY"] = "1";
  const { default: ort } = await import("onnxruntime-node");
  const options: InferenceSession.SessionOptions = {
    intraOpNumThreads: threads,
    // A memory plan is kept for each distinct input shape, and almost every passage has its own.
    enableMemPattern: false,
    // Our graphs come fused already, and one of the extended fusions crashes on them in version 1.17.
    graphOptimizationLevel: "basic",
    logSeverityLevel: 3,
  };
  const session = await ort.InferenceSession.create(model as string, options);
  return {
    async run(feeds, wanted = session.outputNames) {
      const tensors = session.inputNames.map((name) => {
        const { data, dims } = feeds[name]!;
        return [name, new ort.Tensor(data as Float32Array, dims)] as const;
      });
      // Version 1.17 gives outputs the wrong names when it is asked for only some of them.
      const outputs = await session.run(Object.fromEntries(tensors));
      return Object.fromEntries(
        wanted.map((name) => [name, { data: outputs[name]!.data as Float32Array, dims: outputs[name]!.dims }]),
      );
    },
    release: () => session.release(),
  };
}

const shared = new Map<string, { session: Promise<Session>; users: number }>();

/** The same, for a large model that several services in one process use. It is loaded once. */
export async function shareSession(file: string, threads: number): Promise<Session> {
  const entry = shared.get(file) ?? { session: openSession(file, threads), users: 0 };
  const session = await entry.session;
  shared.set(file, entry);
  entry.users++;
  return {
    run: (feeds, wanted) => session.run(feeds, wanted),
    async release() {
      if (--entry.users > 0) return;
      shared.delete(file);
      await session.release();
    },
  };
}
