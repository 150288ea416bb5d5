import { expect, test } from "vitest";
import { draftOf, gives, listOf, modelOf, object, ref, sends, specWith, text } from "../../support/models.ts";

const schemas = {
  App: object({ token: text, name: text, parent: ref("App") }),
  Word: object({ token: text }),
  Child: { allOf: [ref("App"), object({ note: text })] },
};

function routeOf(reply: object, overlay: object) {
  const spec = specWith({ "/a": { get: { operationId: "get", ...gives(reply) } } }, schemas);
  const { model, faults } = modelOf(spec, { operations: { get: { danger: "read" } }, ...overlay });
  const [tool] = model.tools;
  return { route: tool?.kind === "operation" ? tool.route : undefined, api: model.api, faults };
}

const classified = { secrets: ["App.token"], notSecrets: ["Word.token"] };

test.each([
  ["its name alone when nothing else has it", listOf(ref("App")), [["token"]]],
  ["an heir's too", ref("Child"), [["token"]]],
  [
    "its parents, through recursion",
    object({ app: ref("App"), word: ref("Word") }),
    [
      ["app", "token"],
      ["parent", "token"],
    ],
  ],
  [
    "the root",
    { allOf: [ref("App"), object({ word: ref("Word") })] },
    [
      ["$", "token"],
      ["parent", "token"],
    ],
  ],
  [
    "a map's key as a wildcard",
    object({ apps: { additionalProperties: ref("App") }, word: ref("Word") }),
    [
      ["apps", "*", "token"],
      ["parent", "token"],
    ],
  ],
  [
    "too much where a union leaves no choice",
    { oneOf: [ref("App"), ref("Word")] },
    [
      ["$", "token"],
      ["parent", "token"],
    ],
  ],
])("a secret's pattern takes %s", (_, reply, patterns) => {
  const { route, faults } = routeOf(reply, classified);
  expect(faults).toEqual([]);
  expect(route?.secrets).toEqual(patterns);
});

test("`*.name` is the API's and no operation's", () => {
  const { route, api } = routeOf(ref("App"), { secrets: ["*.token"] });
  expect([api.secretFields, route?.secrets]).toEqual([["token"], undefined]);
});

test("truncation uses the same patterns", () => {
  const { route } = routeOf(ref("App"), { ...classified, truncate: { "App.name": 10 } });
  expect(route?.truncate).toEqual([{ field: ["name"], length: 10 }]);
});

test("unclassified, stale and contradictory entries are all reported", () => {
  const overlay = { secrets: ["App.tokn", "*.name"], notSecrets: ["App.name", "*.gone"], truncate: { "Gone.text": 1 } };
  expect(routeOf(object({ app: ref("App"), password: text }), overlay).faults.sort()).toEqual([
    "notSecrets[0]: `*.name` under `secrets` redacts it",
    "notSecrets[1]: `*.gone` is not a field of the document",
    "secrets: `App.token` in get looks secret and is not classified",
    "secrets: `get.password` in get looks secret and is not classified",
    "secrets[0]: `App.tokn` is not a field of the document",
    'truncate["Gone.text"]: `Gone.text` is not a field of the document',
  ]);
});

test("schemas that all refer to one another are classified without listing their paths", () => {
  const names = Array.from({ length: 60 }, (_, at) => `S${at}`);
  const links = Object.fromEntries(names.map((name) => [name, ref(name)]));
  const dense = Object.fromEntries(names.map((name) => [name, object({ ...links, code: text })]));
  const spec = specWith({ "/a": { get: { operationId: "get", ...gives(ref("S0")) } } }, dense);
  const { tools } = modelOf(spec, { secrets: ["S7.code"], operations: { get: { danger: "read" } } });
  expect(tools.get("get")).toMatchObject({ route: { secrets: [["S7", "code"]] } });
});

test("names, formats and types decide what looks secret", () => {
  const secret = ["accessToken", "api_key", "client_secret", "newPassword", "pass", "password_hash", "private_key"];
  const harmless = ["next_page_token", "pageToken", "continuation_token", "key", "public_key", "token_type", "bypass"];
  const body = object({
    ...Object.fromEntries([...secret, ...harmless].map((name) => [name, text])),
    max_tokens: { type: "integer" },
    secret: { type: "boolean" },
    token: { enum: ["a", "b"] },
    word: { type: "string", format: "password" },
  });
  const parameters = [{ name: "X-Auth-Token", in: "header", schema: text }];
  const { secrets } = draftOf(specWith({ "/a": { put: { operationId: "put", parameters, ...sends(body) } } }));
  expect(secrets).toEqual(["X-Auth-Token", ...secret, "word"].map((name) => `put.${name}`));
});
