import type { Context } from "opmint/runtime";
import type { Message } from "./message.ts";
import { connect } from "./socket.ts";

export interface Stream {
  /** The first match since the stream opened; undefined once it has closed without one. */
  match: Promise<Message | undefined>;
  close(): void;
}

/** Listens on `/stream` until `signal` aborts. Gives undefined if the WebSocket does not open. */
export async function openStream(
  context: Context,
  matches: (message: Message) => boolean,
  signal: AbortSignal,
): Promise<Stream | undefined> {
  const target = await context.authorize("/stream", [["client"], ["login"]]);
  if (signal.aborted) return undefined;
  const closing = new AbortController();
  let settle: (message: Message | undefined) => void;
  const match = new Promise<Message | undefined>((resolve) => {
    settle = resolve;
  });

  function close(): void {
    signal.removeEventListener("abort", close);
    settle(undefined);
    closing.abort();
  }

  function onFrame(frame: string): void {
    try {
      // As a stored message is: before it is searched or cut.
      const message = context.redact<Message>(JSON.parse(frame));
      if (matches(message)) settle(message);
    } catch {
      close();
    }
  }

  signal.addEventListener("abort", close);
  try {
    await connect(target, { onFrame, onClose: close }, closing.signal);
    return { match, close };
  } catch {
    close();
    return undefined;
  }
}
