import { once } from "node:events";
import type { Context } from "opmint/runtime";
import type { Message } from "./message.ts";

export interface Stream {
  /** The first match since the stream opened; undefined once it has closed without one. */
  match: Promise<Message | undefined>;
  close(): void;
}

const HANDSHAKE_MS = 10_000;
const LARGEST_FRAME = 1024 * 1024;

/** Listens on `/stream` until `signal` aborts. Gives undefined if the WebSocket does not open. */
export async function openStream(
  context: Context,
  matches: (message: Message) => boolean,
  signal: AbortSignal,
): Promise<Stream | undefined> {
  const { WebSocket } = await import("ws");
  const { url, headers } = await context.authorize("/stream", [["client"], ["login"]]);
  if (signal.aborted) return undefined;
  const socket = new WebSocket(url, { headers, handshakeTimeout: HANDSHAKE_MS, maxPayload: LARGEST_FRAME });
  const close = (): void => socket.terminate();
  signal.addEventListener("abort", close);

  const match = new Promise<Message | undefined>((resolve) => {
    socket.on("message", (frame) => {
      try {
        // As a stored message is: before it is searched or cut.
        const message = context.redact<Message>(JSON.parse(String(frame)));
        if (matches(message)) resolve(message);
      } catch {
        close();
      }
    });
    socket.on("error", close).on("close", () => {
      signal.removeEventListener("abort", close);
      resolve(undefined);
    });
  });
  try {
    await once(socket, "open");
    return { match, close };
  } catch {
    return undefined;
  }
}
