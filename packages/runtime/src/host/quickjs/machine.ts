// One script in QuickJS, which is compiled to WebAssembly and given no way to reach anything.
import { deflateSync, inflateSync } from "node:zlib";
import { JSException, type JSValueHandle, QuickJS, type QuickJSOptions } from "quickjs-wasi";
import { LimitReached, type MachineOptions, type ScriptError, type TurnInput } from "../sandbox.ts";
import { compileScript } from "./source.ts";

/** The bundle of `guest/`, put in when the worker is packed. */
declare const GUEST_SOURCE: string;

/** The thread's own stack must be many times this, since each of the engine's frames takes room there too. */
const STACK_BYTES = 256 * 1024;
/** Finds what may be an integer past 2^53. */
const LONG_NUMBER = /(?:^|[:,[])-?[\d.]{16}/;

export interface LocalMachine {
  /** Gives the turn as JSON, which the script may have tampered with. */
  run(input: TurnInput): string;
  snapshot(): string;
}

function describeSyntaxError(error: Error, code: string): ScriptError {
  const position = / \((\d+):\d+\)$/.exec(error.message) ?? /\bscript:(\d+)/.exec(error.stack ?? "");
  const message = `SyntaxError: ${error.message.replace(/ \(\d+:\d+\)$/, "")}`;
  const line = position ? Math.min(Number(position[1]), code.split("\n").length) : undefined;
  return { message, line };
}

function findLimit(error: unknown): LimitReached | undefined {
  if (!(error instanceof Error)) return undefined;
  if (/out of memory|malloc|string too long/i.test(error.message)) return new LimitReached("memory");
  if (/call stack|stack overflow/i.test(error.message)) return new LimitReached("stack");
  return undefined;
}

export async function createMachine(wasm: QuickJSOptions["wasm"], given: MachineOptions): Promise<LocalMachine> {
  let now: number | undefined;
  const options: QuickJSOptions = {
    wasm,
    memoryLimit: given.memoryBytes,
    maxStackSize: STACK_BYTES,
    // Replicas must agree on what a date means.
    timezoneOffset: 0,
    onUnhandledRejection(promise, reason, isHandled) {
      callGuest(isHandled ? "forgetRejection" : "noteRejection", promise, reason);
    },
    wasi: (memory) => ({
      clock_time_get(_clock: number, _precision: bigint, pointer: number): number {
        new DataView(memory.buffer).setBigUint64(pointer, BigInt(Math.floor(now ?? Date.now())) * 1_000_000n, true);
        return 0;
      },
      // The server's own output is the protocol.
      fd_write: () => 8,
    }),
  };
  const saved = given.snapshot && QuickJS.deserializeSnapshot(inflateSync(Buffer.from(given.snapshot, "base64")));
  const vm = saved ? await QuickJS.restore(saved, options) : await QuickJS.create(options);
  if (!saved) vm.evalCode(`const { guest: __guest } = (() => { ${GUEST_SOURCE}; return exported; })()`, "guest");
  const guest = vm.evalCode("__guest");

  function callGuest(name: string, ...args: JSValueHandle[]): JSValueHandle {
    return vm.callFunction(guest.getProp(name), vm.undefined, ...args);
  }

  function start({ code, tools, writingTools, prefix }: NonNullable<TurnInput["start"]>): ScriptError | undefined {
    callGuest("prepare", vm.hostToHandle(tools), vm.hostToHandle(writingTools), vm.hostToHandle(prefix));
    try {
      const script = compileScript(code, (source) => vm.evalCode(source, "script"));
      callGuest("start", script);
      return undefined;
    } catch (error) {
      const isSyntax = error instanceof SyntaxError || (error instanceof JSException && error.name === "SyntaxError");
      if (!isSyntax) throw error;
      return describeSyntaxError(error, code);
    }
  }

  function runTurn(input: TurnInput): string {
    now = input.now;
    const error = input.start && start(input.start);
    if (error) return JSON.stringify({ requests: [], logs: [], end: { error } });
    for (const settlement of input.settlements) {
      const hasLongNumber = LONG_NUMBER.test(settlement.json ?? "");
      vm.withScope(() => void callGuest("settle", vm.hostToHandle(settlement), vm.hostToHandle(hasLongNumber)));
    }
    vm.executePendingJobs();
    return callGuest("collect").toString();
  }

  return {
    run(input) {
      try {
        return vm.withScope(() => runTurn(input));
      } catch (error) {
        throw findLimit(error) ?? error;
      }
    },
    snapshot: () => deflateSync(QuickJS.serializeSnapshot(vm.snapshot()), { level: 1 }).toString("base64"),
  };
}
