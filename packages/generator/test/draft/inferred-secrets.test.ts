import { expect, test } from "vitest";
import { draftOf, gives, listOf, modelOf, object, ref, specWith, text } from "../support/models.ts";

const described = (description: string) => ({ ...text, description });
const schemas = { Pair: object({ key: text, value: text }), SshKeyPair: object({ public: text, private: text }) };
const specFor = (path: string, reply: object) =>
  specWith({ [path]: { get: { operationId: "get", ...gives(reply) } } }, schemas);

test.each<[string, object, string[]]>([
  ["/a", object({ code: described("The API key to send.") }), ["get.code"]],
  ["/a", object({ owner: described("The name of the API key.") }), []],
  ["/a", ref("SshKeyPair"), ["SshKeyPair.private"]],
  ["/a", object({ apiKey: object({ id: text, value: text }) }), ["get.value"]],
  ["/a", ref("Pair"), []],
  ["/secrets", ref("Pair"), ["get.value"]],
  ["/keys", listOf(object({ name: text, key: text })), ["get.key"]],
  ["/secret/value", object({ data: text }), ["get.data"]],
  ["/a", object({ primaryKey: text }), []],
  ["/a", object({ primaryKey: text, secondaryKey: text }), ["get.primaryKey", "get.secondaryKey"]],
  ["/a", object({ joinTokens: object({ worker: text, manager: text }) }), ["get.joinTokens"]],
  ["/a", object({ tokens: object({ id: text, owner: text }) }), []],
  ["/a", object({ secretKey: listOf({ type: "integer" }) }), ["get.secretKey"]],
  ["/foreign-keys", listOf(object({ key: text })), []],
  ["/keys", object({ tags: listOf(ref("Pair")) }), []],
  ["/a", object({ lockToken: text, deltaToken: text, clientToken: described("For idempotency.") }), []],
  ["/a", object({ unlockToken: text, exchangeToken: text }), ["get.exchangeToken", "get.unlockToken"]],
])("the secrets at %s of %j are %j", (path, reply, secrets) => {
  const spec = specFor(path, reply);
  expect(draftOf(spec).secrets).toEqual(secrets);
  expect(modelOf(spec).faults).toEqual([]);
  expect(modelOf(spec).problems.warnings).toEqual([]);
});

const keys = specFor("/keys", listOf(object({ key: text })));
const operations = { get: { danger: "read" } };

test("an overlay that omits such a secret still generates, with it redacted and a warning", () => {
  const { tools, faults, problems } = modelOf(keys, { operations });
  expect(faults).toEqual([]);
  expect(tools.get("get")).toMatchObject({ route: { secrets: [["key"]] } });
  expect(problems.warnings).toEqual([{ message: expect.stringContaining("redacted"), subjects: ["get.key"] }]);
});

test("notSecrets shows it again", () => {
  const { tools, problems } = modelOf(keys, { operations, notSecrets: ["get.key"] });
  expect(tools.get("get").route.secrets).toBeUndefined();
  expect(problems.warnings).toEqual([]);
});

test("a position that an overlay lists as secret stays redacted", () => {
  const { tools, faults } = modelOf(specFor("/a", object({ lockToken: text })), {
    operations,
    secrets: ["get.lockToken"],
  });
  expect([faults, tools.get("get").route.secrets]).toEqual([[], [["lockToken"]]]);
});
