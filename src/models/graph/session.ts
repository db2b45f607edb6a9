import type { InferenceSession } from "onnxruntime-node";
import type { Blocks, Matrix } from "./tensor.js";

export interface Session {
  /** Blocks the thread. Feeds that the graph does not use are ignored. */
  run(feeds: Blocks): Promise<Record<string, Matrix>>;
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
    async run(feeds) {
      const tensors = session.inputNames.map((name) => {
        const { data, dims } = feeds[name]!;
        return [name, new ort.Tensor(data as Float32Array, dims)] as const;
      });
      const outputs = Object.entries(await session.run(Object.fromEntries(tensors)));
      return Object.fromEntries(outputs.map(([name, { data, dims }]) => [name, { data: data as Float32Array, dims }]));
    },
    release: () => session.release(),
  };
}
