// The script's side of a request: a promise that the server settles in a later turn.
import { type ScriptError, type ScriptRequest, type Settlement, UNKNOWN } from "../../sandbox.ts";
import { decode } from "./json.ts";

interface Waiter {
  resolve(value: unknown): void;
  reject(error: Error): void;
  line: number | undefined;
}

const waiters = new Map<number, Waiter>();
const linesByError = new WeakMap<object, number | undefined>();
let lastId = 0;

/** The requests that the server has not yet been given. */
export const outbox: ScriptRequest[] = [];

/** Stands for the reply to a write that was held back. Whatever is read from it is the stand-in again. */
const STAND_IN: object = new Proxy(() => {}, {
  apply: () => STAND_IN,
  get(_, key) {
    if (key === "then") return undefined;
    if (key === "toJSON") return () => UNKNOWN;
    if (key === Symbol.toPrimitive) return () => UNKNOWN;
    if (key === Symbol.iterator) return () => [].values();
    return STAND_IN;
  },
});

/** The script's own innermost line in a stack trace. */
export function findLine(stack = new Error().stack): number | undefined {
  const line = /\bscript:(\d+)/.exec(String(stack))?.[1];
  return line === undefined ? undefined : Number(line);
}

export function describeError(thrown: unknown): ScriptError {
  if (!(thrown instanceof Error)) return { message: `Thrown: ${JSON.stringify(thrown)}` };
  if (!linesByError.has(thrown)) return { message: `${thrown.name}: ${thrown.message}`, line: findLine(thrown.stack) };
  const reason = "reason" in thrown ? String(thrown.reason) : undefined;
  return { message: String(thrown.message), reason, line: linesByError.get(thrown) };
}

export function request(fields: Omit<ScriptRequest, "id">): Promise<unknown> {
  const id = ++lastId;
  outbox.push({ id, ...fields });
  return new Promise((resolve, reject) => waiters.set(id, { resolve, reject, line: fields.line }));
}

export function settle({ id, json, error }: Settlement, hasLongNumber: boolean): void {
  const waiter = waiters.get(id);
  waiters.delete(id);
  if (!waiter) return;
  if (!error) {
    waiter.resolve(json === undefined ? STAND_IN : decode(json, hasLongNumber));
    return;
  }
  const thrown = Object.assign(new Error(error.message), { reason: error.reason, status: error.status });
  linesByError.set(thrown, waiter.line);
  waiter.reject(thrown);
}
