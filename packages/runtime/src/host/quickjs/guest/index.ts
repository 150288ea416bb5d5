// Runs inside the engine, before the script: it makes `api`, `sleep`, `console` and `files`.
// A script can tamper with all of this, so nothing here is a safeguard.
import type { ScriptEnd, ScriptRequest } from "../../sandbox.ts";
import { allowBigIntsInJson, encode } from "./json.ts";
import { describeError, findLine, outbox, request, settle } from "./requests.ts";
import { listShiftableWalks, readAhead, walkItems } from "./walks.ts";

const MAX_LOG_LINES = 200;
const MAX_LOG_LENGTH = 4000;

const logs: string[] = [];
let end: ScriptEnd | undefined;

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
    items: (args: unknown = {}) => walkItems(name, encode({ args }) ?? "null", findLine()),
    describe: () => send("describe", name, null),
  });
}

/** Any name gives a function, so that the server can say why there is no such tool, and which is nearest. */
function createApi(tools: readonly string[], writingTools: readonly string[]): object {
  const known: Record<string | symbol, object> = Object.create(null);
  const writing = new Set(writingTools);
  for (const name of tools) known[name] = createTool(name, writing.has(name));
  return new Proxy(known, {
    get(_, name) {
      const isProbe = typeof name === "symbol" || name === "then" || name === "toJSON";
      return known[name] ?? (isProbe ? undefined : createTool(name, false));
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
  if (logs.length === MAX_LOG_LINES) logs.shift();
  logs.push(values.map(format).join(" ").slice(0, MAX_LOG_LENGTH));
}

async function runToEnd(script: () => unknown): Promise<void> {
  try {
    end = { json: encode(await script()) };
  } catch (error) {
    end = { error: describeError(error) };
  }
}

/** What the machine calls. */
export const guest = {
  prepare(tools: string[], writingTools: string[]): void {
    allowBigIntsInJson();
    Object.assign(globalThis, {
      api: createApi(tools, writingTools),
      async sleep(ms: unknown): Promise<void> {
        await send("sleep", "", Number(ms) || 0);
      },
      console: { log, info: log, warn: log, error: log, debug: log },
      files: {
        read: (path: unknown) => send("read", path, null),
        write: (path: unknown, text: unknown) => send("write", path, text),
      },
    });
  },
  start: runToEnd,
  settle,
  collect(): string | undefined {
    const turn = { requests: outbox.splice(0), logs: logs.splice(0), end };
    end = undefined;
    return JSON.stringify(turn);
  },
};
