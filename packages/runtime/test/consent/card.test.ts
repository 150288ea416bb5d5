import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { describe, expect, onTestFinished, test } from "vitest";
import { APPS } from "../support/approval.ts";
import { buildLibrary, host, spawnHttp } from "../support/hosting.ts";
import { startUpstream } from "../support/upstream.ts";

const ARGS = { id: 1, confirm: true };
const HINT = "anthropic/requiresUserInteraction";
const bin = await buildLibrary();

async function open(server, { capabilities = APPS, mode = "legacy", headers } = {}) {
  const client = new Client({ name: "tests", version: "0" }, { capabilities, versionNegotiation: { mode } });
  await client.connect(new StreamableHTTPClientTransport(new URL(server.url), { requestInit: { headers } }));
  onTestFinished(() => client.close());
  const call = (name, args) => client.callTool({ name, arguments: args });
  return {
    call,
    burn: () => call("burn_book", ARGS),
    answer: ({ _meta }, approve, keep) =>
      call("opmint_answer_card", { secret: _meta["opmint/card"].secret, approve, keep }),
    async listMarks() {
      const { tools } = await client.listTools();
      return Object.fromEntries(tools.filter(({ _meta }) => _meta).map(({ name, _meta }) => [name, _meta]));
    },
  };
}

describe.each(["legacy", { pin: "2026-07-28" }])("over HTTP with protocol %j", (mode) => {
  test("only the card has the secret, and the cards of one call run it once", async () => {
    const server = await host({ env: { API_OUTPUT_SCHEMAS: "true" } });
    const { burn, answer } = await open(server, { mode });
    const [first, second] = [await burn(), await burn()];
    const { _meta, ...forModel } = first;
    expect(forModel.content[0].text).toMatch(/^\[pending]/);
    expect(JSON.stringify(forModel)).not.toContain(_meta["opmint/card"].secret);
    expect((await answer({ _meta: { "opmint/card": { secret: "guess" } } }, true)).isError).toBe(true);
    expect(server.upstream.requests).toEqual([]);

    expect((await answer(first, true))._meta["opmint/card"].summary).toMatch(/approved.*succeeded/);
    expect((await answer(second, true)).content[0].text).toMatch(/answered already/);
    expect(server.upstream.requests).toHaveLength(1);
  });
});

test("a refusal cannot be taken back", async () => {
  const server = await host();
  const { burn, answer } = await open(server);
  const card = await burn();
  expect((await answer(card, false)).content[0].text).toMatch(/did not agree/);
  expect([(await answer(card, true)).isError, server.upstream.requests]).toEqual([true, []]);
});

test("a failure is reported as one, also to a repeated call where the host cannot pass it on", async () => {
  const server = await host({ answer: () => ({ status: 403, json: {} }) });
  const { burn, answer } = await open(server);
  expect((await answer(await burn(), true, true))._meta["opmint/card"].summary).toMatch(/ended with \[forbidden]/);
  expect((await burn()).content.map(({ text }) => text).join()).toMatch(/^\[forbidden].*did not run again/s);
  expect((await burn()).content[0].text).toMatch(/^\[pending]/);
  expect(server.upstream.requests).toHaveLength(1);
});

test("another caller cannot use a card's secret", async () => {
  const server = await host({ env: { API_MCP_AUTH: "forward" } });
  const owner = await open(server, { headers: { authorization: "Bearer first-key" } });
  const other = await open(server, { headers: { authorization: "Bearer second-key" } });
  const card = await owner.burn();
  expect((await other.answer(card, true)).isError).toBe(true);
  expect((await owner.answer(card, true)).isError).toBeUndefined();
});

test("a card approves a script's write", async () => {
  const upstream = await startUpstream();
  const server = { upstream, ...(await spawnHttp(bin, { API_URL: upstream.url, API_SCRIPTS: "true" })) };
  const { call, answer } = await open(server);
  const card = await call("run_script", { code: "await api.burn_book({ id: 1 }); return 'burnt';", confirm: true });
  expect(server.upstream.requests).toEqual([]);
  expect((await answer(card, true)).content[0].text).toContain("burnt");
  expect(server.upstream.requests).toHaveLength(1);
});

const WITH_CARD = { [HINT]: true, ui: { resourceUri: "ui://opmint/approval-card" } };
const HIDDEN = { opmint_answer_card: { ui: { visibility: ["app"] } } };

test.each([
  [{}, APPS, { burn_book: WITH_CARD, ...HIDDEN }],
  [{ API_TOOL_MODE: "search", API_SCRIPTS: "false" }, APPS, { call_destructive_tool: WITH_CARD, ...HIDDEN }],
  [{ API_TOOL_MODE: "grouped" }, APPS, { main: WITH_CARD, ...HIDDEN }],
  [{}, {}, { burn_book: { [HINT]: true } }],
  [{}, { ...APPS, elicitation: {} }, { burn_book: { [HINT]: true } }],
  [{ API_APPROVAL_VIA: "browser" }, APPS, { burn_book: { [HINT]: true } }],
  [{ API_APPROVAL_VIA: "https://push.example.com" }, APPS, {}],
  [{ API_CONFIRM: "off" }, APPS, {}],
  [{ API_READ_ONLY: "true" }, APPS, {}],
])("the tools are marked under %j for a client with %j", async (env, capabilities, marks) => {
  const { listMarks } = await open(await host({ env }), { capabilities });
  expect(await listMarks()).toEqual(marks);
});
