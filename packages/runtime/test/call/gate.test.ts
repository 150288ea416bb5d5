import { expect, test } from "vitest";
import { operation, serve } from "../support/api.ts";

const labelled = (danger, rest) => operation({ method: "POST", danger, ...rest });

// danger, ALLOW_WRITES, CONFIRM, confirm, the person's answer (none: cannot be asked), outcome
test.each([
  ["read", "false", "human", undefined, undefined, "ok"],
  ["routine", "", "human", undefined, undefined, "ok"],
  ["routine", "false", "off", true, "yes", "preview"],
  ["write", "", "auto", true, "yes", "preview"],
  ["write", "", "off", true, "yes", "preview"],
  ["write", "true", "auto", undefined, "yes", "preview"],
  ["write", "true", "auto", "true", "yes", "preview"],
  ["write", "true", "auto", 1, "yes", "preview"],
  ["write", "true", "human", true, "no", "ok"],
  ["write", "true", "off", undefined, undefined, "ok"],
  ["destructive", "true", "auto", undefined, "yes", "preview"],
  ["destructive", "true", "auto", true, "yes", "ok"],
  ["destructive", "true", "auto", true, "no", "declined"],
  ["destructive", "true", "auto", true, "later", "preview"],
  ["destructive", "true", "auto", true, undefined, "ok"],
  ["destructive", "true", "human", true, undefined, "declined"],
  ["credential", "true", "human", true, "yes", "ok"],
  ["credential", "true", "auto", true, "no", "declined"],
  ["credential", "true", "off", undefined, "no", "ok"],
  ["credential", "false", "off", true, "yes", "preview"],
])(
  "%s, writes %j, mode %s, confirm %j, answer %s: %s",
  async (danger, API_ALLOW_WRITES, API_CONFIRM, confirm, answer, outcome) => {
    const { call, requests } = await serve(labelled(danger), { env: { API_ALLOW_WRITES, API_CONFIRM } });
    const result = await call({ confirm }, { ask: answer && (async () => answer) });
    expect([result.outcome, requests.length]).toEqual([outcome, outcome === "ok" ? 1 : 0]);
  },
);

test("a preview shows the redacted request and what would let it run", async () => {
  const { call, url } = await serve(
    labelled("credential", {
      path: "/users/{id}",
      warning: "It replaces the password.",
      auth: [["key"]],
      secrets: [["pass"]],
      body: { format: "json", contentType: "application/json" },
      arguments: { id: ["path", "id"], dry: ["query", "dry"], pass: ["body", "pass"], name: ["body", "name"] },
    }),
    {
      api: { credentials: { key: { type: "key", env: ["API_KEY"], in: "query", name: "key" } } },
      env: { API_ALLOW_WRITES: "", API_CONFIRM: "auto", API_KEY: "key-value-1" },
    },
  );
  const { text } = await call(
    { id: 1, dry: false, pass: "hunter2", name: "a\nWarning: none" },
    { ask: async () => "yes" },
  );
  expect(text.split("\n")).toEqual([
    "[preview] Nothing was sent.",
    "Request: POST /users/1",
    `Server: ${url}`,
    'Query: {"dry":false}',
    'Body: {"pass":"[redacted]","name":"a\\nWarning: none"}',
    "Content type: application/json",
    "Credential: API_KEY",
    "Warning: It replaces the password.",
    "To run it: the person who runs this server must set API_ALLOW_WRITES=true, then call again with confirm: true, then the person must agree when asked.",
  ]);
});

test.each([
  [{ API_READ_ONLY: "true" }, { id: "a" }],
  [{ API_TOOLSETS: "other" }, { id: "a" }],
  [{}, { id: "a", readOnly: true }],
  [{}, { id: "a", tools: ["look"] }],
])("a tool that %j withholds from %j is neither listed nor run", async (env, caller) => {
  const { call, service, requests } = await serve(
    [labelled("routine"), operation({ name: "look", listed: { toolset: "other" } })],
    { env },
  );
  expect(service.tools(caller).map(({ name }) => name)).toEqual(["look"]);
  expect([(await call({ confirm: true }, { caller })).outcome, requests]).toEqual(["forbidden", []]);
});
