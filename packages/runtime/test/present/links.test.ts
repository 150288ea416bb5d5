import { expect, test } from "vitest";
import * as z from "zod";
import { invoke } from "../../src/call/invoke.ts";
import { LOCAL_CALLER } from "../../src/call/scope.ts";
import { readPage } from "../../src/present/paging.ts";
import { operation, serve } from "../support/api.ts";

const list = (paging, rest = {}) =>
  operation({
    paging,
    arguments: { skip: ["query", "$skip"], after: ["query", "after"] },
    input: z.object({ query: z.object({ $skip: z.number(), after: z.string(), marker: z.string() }).partial() }),
    listed: { inputSchema: { type: "object", properties: { skip: { type: "integer" }, after: { type: "string" } } } },
    ...rest,
  });

async function walk({ service }, first = {}) {
  const all = [];
  let args = first;
  while (typeof args !== "string") {
    const { items, next } = readPage(await invoke(service.scope("op", { caller: LOCAL_CALLER }), args, () => Infinity));
    all.push(...items);
    args = next;
  }
  return { all, end: args };
}

const inTurn = (...replies) => ({ answer: ({ headers }) => replies.shift()(`http://${headers.host}`) });
const last = () => ({ json: { value: [2] } });
const urls = ({ requests }) => requests.map(({ url }) => url);

test.for([
  ["OData", (link) => ({ json: { value: [1], "@odata.nextLink": link } })],
  ["HAL", (href) => ({ json: { value: [1], _links: { next: { href } } } })],
  ["a list of links", (url) => ({ json: { value: [1, 1], link: [{ relation: "next", url }] } })],
  ["the header", (link) => ({ json: { value: [1] }, headers: { link: `<${link}>; rel=next` } })],
])("an undeclared token is followed from %s, without the old offset", async ([, reply]) => {
  const first = (origin) => reply(`${origin}/items/?sid=a%2Bb`);
  const api = await serve(list({ by: "offset", arg: "skip", items: ["value"] }), inTurn(first, last));
  const { all, end } = await walk(api, { skip: 5 });
  expect([all.at(-1), end]).toEqual([2, "end"]);
  expect(urls(api)).toEqual(["/items?%24skip=5", "/items?sid=a%2Bb"]);
});

test.for(["https://other.test/items?$skiptoken=x", "/admin/items?$skiptoken=x", "/other?$skip=3"])(
  "%s is not followed, and no offset is advised in its place",
  async (next) => {
    const api = await serve(list({ by: "offset", arg: "skip" }), { answer: () => ({ json: { value: [1], next } }) });
    expect(await walk(api)).toEqual({ all: [1], end: "unreachable" });
    expect(api.requests).toHaveLength(1);
  },
);

test("a declared link may name the document's server, and its absence is the end", async () => {
  const first = () => ({ json: { value: [1], more: "https://api.test/v1/items?$skiptoken=k" } });
  const options = { ...inTurn(first, last), api: { server: "https://api.test/v1" } };
  const api = await serve(list({ by: "link", from: ["more"] }), options);
  const { note } = await api.call();
  expect(note).toBe('Next page: op {"_next":"$skiptoken=k"}');
  expect((await api.call({ _next: "$skiptoken=k" })).note).toBe("This is the last page.");
});

test("_next takes a position, and no other name that a result did not offer", async () => {
  const api = await serve([list(), list(undefined, { name: "write", method: "POST" })]);
  for (const _next of ["_method=DELETE", "cursor=1&admin=true", "marker=hidden", "access_token=x", 7]) {
    expect((await api.call({ _next })).outcome).toBe("invalid");
  }
  expect((await api.call({ _next: "cursor=1" }, { tool: "write" })).outcome).toBe("invalid");
  await api.call({ _next: "pageToken=1" });
  expect(urls(api)).toEqual(["/items?pageToken=1"]);
});

test("a cursor may come in a header", async () => {
  const first = () => ({ json: [1], headers: { "x-next": "k" } });
  const api = await serve(list({ by: "cursor", arg: "after", header: "x-next" }), inTurn(first, last));
  expect(await walk(api)).toEqual({ all: [1, 2], end: "end" });
  expect(urls(api)).toEqual(["/items", "/items?after=k"]);
});

test("a cursor may go into an object of the body", async () => {
  const paging = { by: "cursor", within: "page", arg: "at", from: ["next"] };
  const search = operation({ method: "POST", danger: "read", paging, arguments: { page: ["body", "page"] } });
  const json = { ...search, body: { format: "json", contentType: "application/json" } };
  const api = await serve(
    json,
    inTurn(() => ({ json: { value: [1], next: "k" } }), last),
  );
  expect(await walk(api, { page: { size: 1 } })).toEqual({ all: [1, 2], end: "end" });
  expect(api.requests[1].text).toBe('{"page":{"size":1,"at":"k"}}');
});
