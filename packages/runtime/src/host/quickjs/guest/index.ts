// Runs inside the engine, before the script: it makes `api`, `sleep`, `console` and `files`.
// A script can tamper with all of this, so nothing here is a safeguard.
import type { ScriptEnd, ScriptRequest } from "../../sandbox.ts";
import { allowBigIntsInJson, encode } from "./json.ts";
import { describeError, findLine, outbox, request, settle } from "./requests.ts";
import { listItems, listShiftableWalks, readAhead } from "./walks.ts";

const MAX_LINE_LENGTH = 4000;
/** Over twice what the server keeps, so that it can tell when lines were dropped. */
const MAX_LOG_LENGTH = 10_000;

const logs: string[] = [];
let logLength = 0;
/** The reason of each promise that has failed with nothing to catch it so far. */
const rejections = new Map<unknown, unknown>();
let end: ScriptEnd | undefined;
let hasReturned = false;

function send(kind: ScriptRequest["kind"], name: unknown, input: unknown): Promise<unknown> {
  return request({ kind, name: String(name), input: encode(input) ?? "null", line: findLine() });
}

function createTool(name: string, mayWrite: boolean): object {
  async function call(kind: "call" | "response", args: unknown): Promise<unknown> {
    const fields = { kind, name, input: encode(args) ?? "null", line: findLine() };
    const walks = mayWrite ? listShiftableWalks() : [];
    if (walks.length > 0) await readAhead(walks);
    return request(fields);
  }
  return Object.assign((args: unknown = {}) => call("call", args), {
    response: (args: unknown = {}) => call("response", args),
    items: (args: unknown = {}) => listItems(name, encode({ args }) ?? "null", findLine()),
    describe: () => send("describe", name, null),
  });
}

/** Any name gives a function, so that the server can say why there is no such tool, and which is nearest. */
function createApi(tools: readonly string[], writingTools: readonly string[], prefix: string): object {
  const known: Record<string | symbol, object> = Object.create(null);
  const writing = new Set(writingTools);
  for (const name of tools) known[name] = createTool(name, writing.has(name));
  return new Proxy(known, {
    get(_, name) {
      const isProbe = typeof name === "symbol" || name === "then" || name === "toJSON";
      if (isProbe) return known[name];
      // A script may name a tool as the client lists it.
      const unprefixed = name.startsWith(prefix) ? name.slice(prefix.length) : name;
      return known[name] ?? known[unprefixed] ?? createTool(unprefixed, false);
    },
  });
}

function format(value: unknown): string {
  if (typeof value === "string" || value instanceof Error) return String(value);
  try {
    return encode(value) ?? String(value);
  } catch {
    return String(value);
  }
}

function log(...values: unknown[]): void {
  const line = values.map(format).join(" ").slice(0, MAX_LINE_LENGTH);
  logs.push(line);
  logLength += line.length + 1;
  while (logLength > MAX_LOG_LENGTH) logLength -= (logs.shift()?.length ?? 0) + 1;
}

async function runToEnd(script: () => unknown): Promise<void> {
  try {
    end = { json: encode(await script()) };
    hasReturned = true;
  } catch (error) {
    end = { error: describeError(error) };
  }
}

/** Such as those of `forEach(async …)`. Until the script has returned, it may still catch them. */
function logRejections(): void {
  for (const reason of rejections.values()) {
    const { message, line } = describeError(reason);
    log(`Failed and not awaited${line === undefined ? "" : `, at line ${line}`}: ${message}`);
  }
  rejections.clear();
}

/** What the machine calls. */
export const guest = {
  prepare(tools: string[], writingTools: string[], prefix: string): void {
    allowBigIntsInJson();
    Object.assign(globalThis, {
      api: createApi(tools, writingTools, prefix),
      async sleep(ms: unknown): Promise<void> {
        await send("sleep", "", Number(ms) || 0);
      },
      console: { log, info: log, warn: log, error: log, debug: log, table: log, dir: log },
      files: {
        read: (path: unknown) => send("read", path, null),
        write: (path: unknown, text: unknown) => send("write", path, text),
      },
    });
  },
  start: runToEnd,
  /** Takes a script's last expression. A function there is the script itself. */
  async finish(value: unknown): Promise<unknown> {
    if (typeof value === "function") return value();
    // `ids.map(async …)` only starts its calls.
    if (Array.isArray(value) && value[0] instanceof Promise) return undefined;
    return (await value) ?? undefined;
  },
  settle,
  noteRejection: (promise: unknown, reason: unknown): void => void rejections.set(promise, reason),
  forgetRejection: (promise: unknown): void => void rejections.delete(promise),
  collect(): string | undefined {
    if (hasReturned) logRejections();
    const turn = { requests: outbox.splice(0), logs: logs.splice(0), end };
    end = undefined;
    logLength = 0;
    return JSON.stringify(turn);
  },
};
