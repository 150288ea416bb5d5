import { once } from "node:events";

export interface Listener {
  onFrame(frame: string): void;
  onClose(): void;
}

interface Target {
  url: string;
  headers: Record<string, string>;
}

/** What a Worker's `fetch` adds to a response with the status 101. */
interface WorkerSocket {
  accept(): void;
  close(): void;
  addEventListener(type: string, listener: (event: { data?: unknown }) => void): void;
}

const HANDSHAKE_MS = 10_000;
const LARGEST_FRAME = 1024 * 1024;

async function connectWithWs({ url, headers }: Target, listener: Listener, signal: AbortSignal): Promise<void> {
  const { WebSocket } = await import("ws");
  signal.throwIfAborted();
  const socket = new WebSocket(url, { headers, handshakeTimeout: HANDSHAKE_MS, maxPayload: LARGEST_FRAME });
  signal.addEventListener("abort", () => socket.terminate());
  socket.on("message", (frame) => listener.onFrame(String(frame)));
  socket.on("error", () => socket.terminate()).on("close", listener.onClose);
  await once(socket, "open");
}

/** `ws` cannot connect from a Worker, and the standard WebSocket takes no headers. */
async function connectFromWorker({ url, headers }: Target, listener: Listener, signal: AbortSignal): Promise<void> {
  const handshake = new AbortController();
  const timer = setTimeout(() => handshake.abort(), HANDSHAKE_MS);
  const response: Response & { webSocket?: WorkerSocket | null } = await fetch(url.replace(/^ws/, "http"), {
    headers: { ...headers, upgrade: "websocket" },
    redirect: "manual",
    signal: AbortSignal.any([signal, handshake.signal]),
  }).finally(() => clearTimeout(timer));
  const socket = response.webSocket;
  if (!socket) {
    await response.body?.cancel();
    throw new Error(`The WebSocket was refused with the status ${response.status}.`);
  }
  socket.addEventListener("message", ({ data }) => listener.onFrame(String(data)));
  socket.addEventListener("close", listener.onClose);
  socket.addEventListener("error", listener.onClose);
  socket.accept();
  signal.addEventListener("abort", () => socket.close());
}

/** Opens a WebSocket that lasts until `signal` aborts. Rejects if it does not open. */
export const connect = "WebSocketPair" in globalThis ? connectFromWorker : connectWithWs;
