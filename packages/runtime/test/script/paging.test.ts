import { expect, it } from "vitest";
import * as z from "zod";
import { tool } from "../../src/contract/define.ts";
import { operation } from "../support/api.ts";
import { serveScripts, useSandbox } from "../support/scripts.ts";

useSandbox();

const ROWS = Array.from({ length: 25 }, (_, index) => ({ id: index + 1 }));
const IDS = ROWS.map(({ id }) => id);
/** The API gives no more than this, whatever it is asked. */
const CAP = 10;

const rowsFrom = (start) => ROWS.slice(start, start + CAP);
const hasMore = (start) => start + CAP < ROWS.length;

/** Each has the overlay's `paging`, and the API's answer to `at`. */
const KINDS = {
  offset: [{ by: "offset" }, (at = 0) => ({ json: rowsFrom(at) })],
  "offset and total": [{ by: "offset", total: ["n"] }, (at = 0) => ({ json: { rows: rowsFrom(at), n: 25 } })],
  page: [{ by: "page" }, (at = 1) => ({ json: rowsFrom((at - 1) * CAP) })],
  "page from 0, and a total in a header": [
    { by: "page", first: 0 },
    (at = 0) => ({ json: rowsFrom(at * CAP), headers: { "x-total-count": "25" } }),
  ],
  "page, and 404 past the last": [
    { by: "page" },
    (at = 1) => (at > 3 ? { status: 404 } : { json: rowsFrom((at - 1) * CAP) }),
  ],
  cursor: [
    { by: "cursor", from: ["next"] },
    (at = 0) => ({ json: { rows: rowsFrom(at), next: hasMore(at) ? at + CAP : null } }),
  ],
  "cursor in a URL": [
    { by: "cursor", from: ["next"] },
    (at = 0) => ({ json: { rows: rowsFrom(at), next: hasMore(at) ? `/rows?at=${at + CAP}` : null } }),
  ],
  "last item": [{ by: "cursor", itemCursor: ["id"] }, (at = 0) => ({ json: rowsFrom(at) })],
  "last item and a flag": [
    { by: "cursor", itemCursor: ["id"], while: ["more"] },
    (at = 0) => ({ json: { rows: rowsFrom(at), more: hasMore(at) } }),
  ],
  "Link header": [
    undefined,
    (at = 0) => ({ json: rowsFrom(at), headers: hasMore(at) ? { link: `</rows?at=${at + CAP}>; rel="next"` } : {} }),
  ],
};

function serveRows(kind, size = {}) {
  const [paging, reply] = KINDS[kind];
  const list = operation({
    name: "list_rows",
    path: "/rows",
    arguments: { at: ["query", "at"], size: ["query", "size"] },
    paging: paging && { arg: "at", size: "size", ...paging },
    listed: { inputSchema: { type: "object", properties: { at: { type: "integer" }, size } } },
  });
  function answer({ url }) {
    const at = new URL(url, "http://api.invalid").searchParams.get("at");
    return reply(at === null ? undefined : Number(at));
  }
  return serveScripts([list], { answer });
}

const walk = (args) => `const ids = []; for await (const r of api.list_rows.items(${args})) ids.push(r.id); return ids`;

it.each(Object.keys(KINDS))("follows paging by %s, also where the API gives less than was asked", async (kind) => {
  const { read } = await serveRows(kind);
  expect((await read(walk(""))).data).toEqual(IDS);
  expect((await read(walk("{ size: 50 }"))).data).toEqual(IDS);
});

it("asks for the largest page, and reads no page that the script does not reach", async () => {
  const { read, requests } = await serveRows("offset", { maximum: 10 });
  expect((await read("for await (const { id } of api.list_rows.items()) if (id === 11) return id")).data).toBe(11);
  expect(requests.map(({ url }) => url)).toEqual(["/rows?size=10", "/rows?at=10&size=10"]);
});

it("does not pass off a hand-written tool's first page as the whole list", async () => {
  const define = (name, reply) => tool({ name, danger: "read", input: z.object({}) })({ run: () => reply });
  const { read } = await serveScripts([define("paged", { rows: [1], more: "x" }), define("whole", [1, 2])], {});
  expect((await read("return api.paged.items()")).text).toMatch(/^\[invalid\].*without .items/s);
  expect((await read("return api.whole.items()")).data).toEqual([1, 2]);
});
