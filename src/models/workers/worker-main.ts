import { AdduceError, messageOf } from "../../core/errors.js";
import { BUILD_ROOT, type Reply, type Request, type Service, type ServiceInstance } from "./service.js";

const instances = new Map<number, () => Promise<ServiceInstance<unknown, unknown>>>();

function reply(message: Reply): void {
  // The only failure is a parent that has gone, and then nothing is left to do.
  process.send!(message, (error: Error | null) => error && process.exit());
}

async function handle(request: Request): Promise<void> {
  if (request.kind === "open") {
    const open = async (): Promise<ServiceInstance<unknown, unknown>> => {
      const module = (await import(new URL(request.module, BUILD_ROOT).href)) as {
        default: Service<unknown, unknown, unknown>;
      };
      const instance = await module.default.open(request.setup, request.threads);
      instances.set(request.instance, () => Promise.resolve(instance));
      return instance;
    };
    // If opening fails, each call tries again, and is the one to hear why.
    instances.set(request.instance, open);
    await open().catch(() => undefined);
    return;
  }
  const getInstance = instances.get(request.instance)!;
  if (request.kind === "close") {
    instances.delete(request.instance);
    await getInstance().then(
      (instance) => instance.close(),
      () => undefined,
    );
    return;
  }
  try {
    const instance = await getInstance();
    reply({ kind: "output", output: await instance.call(request.input, (steps) => reply({ kind: "steps", steps })) });
  } catch (error) {
    const known = error instanceof AdduceError;
    reply({
      kind: "error",
      code: known ? error.code : "model-failed",
      message: known ? error.message : `A model failed: ${messageOf(error)}`,
    });
  }
}

let queue = Promise.resolve();
process.on("message", (request: Request) => {
  queue = queue.then(() => handle(request));
});
process.on("disconnect", () => process.exit());
