// The sandbox for Node: QuickJS on worker threads.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { brotliDecompressSync } from "node:zlib";
import * as z from "zod";
import { LimitReached, type Machine, type MachineOptions, type Sandbox } from "../sandbox.ts";
import type { Command, Response } from "./worker.ts";

/** The worker's code and the engine, as Brotli in base64. The build puts them in, so that a server needs no other file. */
declare const PACKED_WORKER: string;
declare const WebAssembly: { compile(bytes: Uint8Array): Promise<object> };

const MAX_MACHINES = 8;
/** A thread that has finished is kept this long for the next script. */
const IDLE_MS = 30_000;

const line = z.int().optional();
const turnSchema = z.object({
  requests: z.array(
    z.object({
      id: z.int(),
      kind: z.enum(["call", "response", "page", "describe", "sleep", "read", "write"]),
      name: z.string(),
      input: z.string(),
      line,
    }),
  ),
  logs: z.array(z.string()),
  end: z
    .object({
      json: z.string().optional(),
      error: z.object({ message: z.string(), reason: z.string().optional(), line }).optional(),
    })
    .optional(),
});

const unpack = (packed: string): Buffer => brotliDecompressSync(Buffer.from(packed, "base64"));

async function exchange(worker: Worker, command: Command, signal?: AbortSignal): Promise<string> {
  worker.postMessage(command);
  const [response]: Response[] = await once(worker, "message", { signal });
  if (response && "text" in response) return response.text;
  throw response && "limit" in response ? new LimitReached(response.limit) : new Error(response?.error);
}

/** `release` learns whether the thread may serve another script. */
function attachMachine(worker: Worker, options: MachineOptions, release: (isReusable: boolean) => void): Machine {
  let cpuLeftMs = options.cpuMs;
  let isSound = true;
  return {
    async run(input, signal) {
      const startedAt = performance.now();
      // The engine's own interrupt does not reach into a slow built-in, but the end of its thread does.
      const overdue = new AbortController();
      const timer = setTimeout(() => overdue.abort(), Math.max(1, Math.ceil(cpuLeftMs)));
      const ended = signal ? AbortSignal.any([overdue.signal, signal]) : overdue.signal;
      try {
        return turnSchema.parse(JSON.parse(await exchange(worker, { run: input }, ended)));
      } catch (error) {
        isSound = false;
        void worker.terminate();
        throw overdue.signal.aborted ? new LimitReached("cpu") : error;
      } finally {
        clearTimeout(timer);
        cpuLeftMs -= performance.now() - startedAt;
      }
    },
    snapshot: () => exchange(worker, "snapshot"),
    close: () => release(isSound),
  };
}

export async function createSandbox(): Promise<Sandbox> {
  const { version, code, wasm }: Record<"version" | "code" | "wasm", string> = JSON.parse(PACKED_WORKER);
  const source = unpack(code).toString();
  const workerData = { wasm: await WebAssembly.compile(unpack(wasm)) };
  const queue = new Set<() => void>();
  let running = 0;
  let idle: { worker: Worker; timer: NodeJS.Timeout } | undefined;

  function takeTurn(signal: AbortSignal): Promise<void> {
    if (running < MAX_MACHINES) {
      running++;
      return Promise.resolve();
    }
    return new Promise((resolve, reject) => {
      function giveUp(): void {
        queue.delete(resolve);
        reject(new LimitReached("machines"));
      }
      queue.add(resolve);
      if (signal.aborted) giveUp();
      signal.addEventListener("abort", giveUp, { once: true });
    });
  }

  function passTurn(): void {
    const [next] = queue;
    if (!next) {
      running--;
      return;
    }
    queue.delete(next);
    next();
  }

  function takeIdleWorker(): Worker | undefined {
    const worker = idle?.worker;
    clearTimeout(idle?.timer);
    idle = undefined;
    return worker;
  }

  function startWorker(): Worker {
    const resourceLimits = { stackSizeMb: 32 };
    const worker = new Worker(source, { eval: true, workerData, env: {}, execArgv: [], resourceLimits });
    // Whoever waits for the thread gets its error. Without a listener, one at another time would end the server.
    return worker.on("error", () => {});
  }

  function retire(worker: Worker, isReusable: boolean): void {
    if (!isReusable || idle) {
      void worker.terminate();
      return;
    }
    idle = { worker, timer: setTimeout(() => takeIdleWorker()?.terminate(), IDLE_MS).unref() };
    worker.unref();
  }

  return {
    version,
    async open(options, signal) {
      await takeTurn(signal);
      let worker: Worker | undefined;

      function release(isReusable: boolean): void {
        if (worker) retire(worker, isReusable);
        passTurn();
      }

      try {
        worker = takeIdleWorker() ?? startWorker();
        worker.ref();
        await exchange(worker, { open: options });
        return attachMachine(worker, options, release);
      } catch (error) {
        release(false);
        throw error;
      }
    },
  };
}
