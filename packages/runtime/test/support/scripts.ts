import { afterAll, afterEach, beforeAll, onTestFinished, vi } from "vitest";
import { packWorker } from "../../../generator/scripts/pack-worker.mjs";
import { LOCAL_CALLER } from "../../src/call/scope.ts";
import { LIMITS } from "../../src/script/limits.ts";
import { getToolMode } from "../../src/tool-modes/index.ts";
import { operation, serve } from "./api.ts";

export const BIG_REPLY = {
  headers: { "content-type": "application/json", "x-auth-token": "hush", "x-next-token": "t" },
  body: '{"n":9007199254740993,"d":0.1234567890123456789012}',
};

export const DEFAULT_LIMITS = { ...LIMITS };

/** Gives the file's tests a sandbox, and lets each of them change `LIMITS`. */
export function useSandbox() {
  beforeAll(async () => vi.stubGlobal("PACKED_WORKER", JSON.stringify((await packWorker()).packed)));
  afterAll(() => vi.unstubAllGlobals());
  afterEach(() => Object.assign(LIMITS, DEFAULT_LIMITS));
}

/** Until the test ends, both clocks run this much ahead. */
export function advanceClock(ms) {
  for (const clock of [Date, performance]) {
    const now = clock.now.bind(clock);
    const spy = vi.spyOn(clock, "now").mockImplementation(() => now() + ms);
    onTestFinished(() => spy.mockRestore());
  }
}

export const findHandle = (text) => /"resume":"(\w+)"/.exec(text)[1];

/** A server in this process, with the script tools. */
export async function serveScripts(tools, { answer, env }) {
  const settings = { API_SCRIPTS: "true", API_CONFIRM: "auto", ...env };
  const { service, requests } = await serve(tools, { answer, env: settings });
  const mode = await getToolMode(service, LOCAL_CALLER);
  async function call(name, args, options) {
    const result = await mode.call(name, args, { caller: LOCAL_CALLER, ...options });
    return { ...result, text: result.content.map(({ text }) => text).join("\n") };
  }
  return {
    call,
    requests,
    read: (code, options) => call("run_read_script", { code }, options),
    count: (method) => requests.filter((request) => request.method === method).length,
  };
}

const TOOLS = [
  operation({
    name: "list_books",
    path: "/books",
    arguments: { offset: ["query", "offset"], limit: ["query", "limit"] },
    paging: { by: "offset", arg: "offset", size: "limit" },
  }),
  operation({ name: "get_big", path: "/big" }),
  operation({ name: "make_key", method: "POST", path: "/keys", danger: "routine", reveal: [["token"]] }),
  operation({
    name: "delete_book",
    method: "DELETE",
    path: "/books/{id}",
    danger: "destructive",
    arguments: { id: ["path", "id"] },
  }),
];
export const DELETE_ALL = "for await (const { id } of api.list_books.items()) await api.delete_book({ id });";

/** 25 books, in pages of at most 10. */
export function serveBooks(env = {}, moreTools = []) {
  let books = Array.from({ length: 25 }, (_, index) => ({ id: index + 1 }));
  function answer({ method, url }) {
    const { pathname, searchParams } = new URL(url, "http://api.invalid");
    if (pathname === "/big") return BIG_REPLY;
    if (pathname === "/keys") return { json: { token: "minted-secret" } };
    if (pathname === "/books/500") return { status: 500 };
    if (pathname === "/books/404") return { status: 404 };
    if (method === "GET") return { json: books.slice(Number(searchParams.get("offset"))).slice(0, 10) };
    books = books.filter(({ id }) => pathname !== `/books/${id}`);
    return { status: 204 };
  }
  return serveScripts([...TOOLS, ...moreTools], { answer, env });
}
