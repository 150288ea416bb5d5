import { PassThrough } from "node:stream";
import { ProtocolErrorCode, type RequestId } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { type CallOptions, LOCAL_CALLER } from "../call/scope.ts";
import { createConsent } from "../consent/index.ts";
import { onStopSignal } from "../host/node/exit.ts";
import type { Service } from "../service/index.ts";
import type { StartedService } from "../service/start.ts";
import { InFlight } from "../util/in-flight.ts";
import { createMcpServer } from "./index.ts";
import { splitLines } from "./line-limit.ts";

const MAX_LINE_BYTES = 10 * 2 ** 20;
/** Lets a quick read that was piped in be answered, without a long wait holding up the exit. */
const READ_GRACE_MS = 1000;

/** Gives a service whose reads can all be cancelled at once. Its writes are left alone. */
function withCancellableReads(service: Service): { service: Service; cancelReads(): void } {
  const readTools = new Set(
    service.runtime.api.catalog.filter(({ danger }) => danger === "read").map(({ name }) => name),
  );
  const running = new Set<AbortController>();

  async function runRead<Value>(options: CallOptions, read: (options: CallOptions) => Promise<Value>): Promise<Value> {
    // Not `AbortSignal.any`, with which a signal that lives as long as the server holds on to every call's.
    const controller = new AbortController();
    if (options.signal?.aborted) controller.abort();
    options.signal?.addEventListener("abort", () => controller.abort());
    running.add(controller);
    try {
      return await read({ ...options, signal: controller.signal });
    } finally {
      running.delete(controller);
    }
  }

  return {
    service: {
      ...service,
      runRead,
      call(name, args, options) {
        if (!readTools.has(name)) return service.call(name, args, options);
        return runRead(options, (cancellable) => service.call(name, args, cancellable));
      },
      read: (resource, variables, options) =>
        runRead(options, (cancellable) => service.read(resource, variables, cancellable)),
    },
    cancelReads() {
      for (const controller of running) controller.abort();
    },
  };
}

/** The SDK's transport closes at a long line and at the end of its input, so it gets only the lines that fit. */
function createTransport({ runtime }: Service): StdioServerTransport {
  const lines = new PassThrough();
  const transport = new StdioServerTransport(lines, process.stdout, { maxBufferSize: Number.POSITIVE_INFINITY });

  function refuseLine(id: RequestId | undefined): void {
    runtime.log("warn", "line-too-long", { limit: MAX_LINE_BYTES });
    const message = `Nothing was sent. The message is larger than ${MAX_LINE_BYTES} bytes, the limit over stdio.`;
    const error = { code: ProtocolErrorCode.InvalidRequest, message };
    // It fails only if the client has gone.
    transport.send({ jsonrpc: "2.0", id, error }).catch(() => {});
  }

  process.stdin.on("data", splitLines(MAX_LINE_BYTES, { onLine: (line) => lines.write(line), onTooLong: refuseLine }));
  return transport;
}

/** Serves until the input ends or a signal comes. Writes in flight are then finished, answered and logged. */
export function serveOverStdio(started: StartedService): void {
  const { service, cancelReads } = withCancellableReads(started);
  const consent = createConsent(service.runtime);
  const inFlight = new InFlight();
  const connection = serveStdio(() => createMcpServer(service, consent, LOCAL_CALLER, inFlight), {
    transport: createTransport(service),
  });

  async function stop(): Promise<void> {
    process.stdin.destroy();
    consent.stopWaiting();
    const grace = setInterval(cancelReads, READ_GRACE_MS);
    await inFlight.drain();
    clearInterval(grace);
    await connection.close();
  }

  process.stdin.once("end", stop).once("error", stop);
  process.stdout.once("error", stop);
  onStopSignal(async (signal) => {
    // Not at the end of the input, since a script that was piped in should run to its end.
    inFlight.isStopping = true;
    await stop();
    await started.close();
    // With its listener gone, the signal now ends the process as the sender expects.
    process.kill(process.pid, signal);
  });
}
