import { Failure } from "../contract/failure.ts";
import type { Limit } from "../host/sandbox.ts";

const MIB = 2 ** 20;

/** docs/scripts.md states each of these. */
export const LIMITS = {
  codeLength: 100_000,
  /** For each call, so a script that is resumed has as much again. */
  cpuMs: 10_000,
  memoryBytes: 64 * MIB,
  /** Over a script's whole life. Each page is one. */
  calls: 10_000,
  callsAtOnce: 4,
  resultLength: 8 * MIB,
  logBytes: 4000,
  /** No request starts after this. It leaves time to finish those under way before a client gives up. */
  pauseAfterMs: 45_000,
  /** How long the script may run ahead to find the writes for one question. */
  runAheadMs: 15_000,
  /** The protocol ends a call after 8 rounds. */
  questionsPerCall: 5,
  pausedPerCaller: 16,
  pausedMs: 15 * 60_000,
  pausedLength: 16 * MIB,
};

export function explainLimit(limit: Limit): Failure {
  switch (limit) {
    case "cpu":
      return new Failure(
        "timeout",
        `The script computed for more than ${LIMITS.cpuMs / 1000} s, its limit of CPU time. Look for an endless loop; to wait, use await sleep(ms).`,
      );
    case "memory":
      return new Failure(
        "too-large",
        `The script ran out of memory, of which it has ${LIMITS.memoryBytes / MIB} MiB. Go through .items() and keep only what you need.`,
      );
    case "stack":
      return new Failure("too-large", "The script overflowed its stack. Use a loop in place of deep recursion.");
    case "machines":
      return new Failure("rate-limit", "The server is busy with other scripts. Try again later.");
  }
}
