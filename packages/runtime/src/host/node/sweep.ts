// V8 lets 32 MB of spent buffers pile up before it frees any, which is half as much again as a whole server takes.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const SWEEP_BYTES = 2 ** 19;
const IS_NODE = !("deno" in process.versions || "bun" in process.versions || "WebSocketPair" in globalThis);

let collect: ((options: { type: "minor" }) => void) | undefined;
let unswept = 0;

/** Counts the bytes of a transfer, and now and then frees the chunks that have carried them. */
export function sweepAfter(bytes: number): void {
  unswept += bytes;
  if (unswept < SWEEP_BYTES || !IS_NODE) return;
  unswept = 0;
  if (!collect) {
    setFlagsFromString("--expose-gc");
    collect = runInNewContext("gc");
  }
  collect?.({ type: "minor" });
}
