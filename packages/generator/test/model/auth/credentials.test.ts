import { listCredentialVariables } from "@opmint/runtime/contract";
import { expect, it } from "vitest";
import { draftOf, gives, modelOf, object, sends, specWith, text } from "../../support/models.ts";

const read = (operationId, more = {}) => ({ get: { operationId, ...gives(text), ...more } });
const paths = { "/items": read("listItems") };
const withCredentials = (spec, credentials) => modelOf(spec, { ...draftOf(spec), secrets: [], credentials });
const listNames = (credential) => listCredentialVariables(credential).map(({ name }) => name);

it("sends a declared credential to all but public operations, and drops the parameter in its place", () => {
  const parameters = [{ name: "x-api-key", in: "header", required: true, schema: text }];
  const spec = specWith({ "/items": read("listItems", { parameters }), "/health": read("health", { security: [] }) });
  const { model, tools, faults } = withCredentials(spec, { token: { type: "header", name: "X-Api-Key" } });
  expect(faults).toEqual([]);
  expect(model.api.credentials.token).toEqual({ type: "key", env: ["API_TOKEN"], in: "header", name: "X-Api-Key" });
  expect(tools.get("list_items")).toMatchObject({ route: { auth: [["token"]] }, arguments: [] });
  expect(tools.get("health").route.auth).toBeUndefined();
});

it.each([
  [undefined, { in: "header", name: "Authorization" }],
  ["Bearer {token}", { in: "header", name: "Authorization", prefix: "Bearer " }],
])("drafts a credential from an Authorization parameter described as %j", (description, place) => {
  const parameters = [{ name: "authorization", in: "header", schema: text, description }];
  const { model, tools } = modelOf(specWith({ "/items": read("listItems", { parameters }) }));
  const { description: _, ...credential } = model.api.credentials.authorization;
  expect(credential).toEqual({ type: "key", env: ["API_AUTHORIZATION"], ...place });
  expect(tools.get("list_items").route.auth).toEqual([["authorization"]]);
});

it("sends an Authorization parameter together with the key that its operation also needs", () => {
  const more = { parameters: [{ name: "Authorization", in: "header", schema: text }], security: [{ app: [] }] };
  const spec = specWith(
    { "/items": read("listItems", more) },
    {},
    { app: { type: "apiKey", in: "query", name: "app" } },
  );
  expect(modelOf(spec).tools.get("list_items").route.auth[0]).toEqual(["app", "authorization"]);
});

it("keeps a password flow's token variable, and moves its endpoint with the API's URL", () => {
  const flows = { password: { tokenUrl: "https://demo.example.com/api/token", scopes: {} } };
  const spec = {
    ...specWith(paths, {}, { user: { type: "oauth2", flows } }),
    servers: [{ url: "https://demo.example.com/api" }],
  };
  const { user } = modelOf(spec).model.api.credentials;
  expect(user).toMatchObject({ type: "oauth2", flows: ["password"], tokenUrl: "/api/token" });
  expect(listNames(user).slice(0, 3)).toEqual(["API_USER", "API_USER_USERNAME", "API_USER_PASSWORD"]);
});

it("drafts the login that gives a bearer token, and not the registration", () => {
  const post = (operationId) => ({
    post: {
      operationId,
      ...sends(object({ email: text, pwd: text })),
      ...gives(object({ data: object({ jwt: text }) })),
    },
  });
  const spec = specWith(
    { "/auth": post("register"), "/auth/login": post("logIn") },
    {},
    { jwt: { type: "http", scheme: "bearer" } },
  );
  expect(draftOf(spec).credentials.jwt.login).toEqual({
    operation: "logIn",
    username: "email",
    password: "pwd",
    token: "data.jwt",
  });
  expect(modelOf(spec).model.api.credentials.jwt.login).toMatchObject({
    path: "/auth/login",
    format: "json",
    username: "API_JWT_USERNAME",
  });
});

it("takes the endpoints and redirect URI of a provider that publishes no metadata", () => {
  const oauth = {
    authorizationUrl: "/authorize",
    tokenUrl: "/token",
    refreshUrl: "/refresh",
    revocationUrl: "/revoke",
    redirectUri: "http://localhost:8400/done",
  };
  const { model, faults } = withCredentials(specWith(paths), { mine: { type: "oauth2", oauth } });
  expect(faults).toEqual([]);
  expect(model.api.credentials.mine).toMatchObject({ ...oauth, flows: ["authorizationCode"] });
});

it.each([
  [{}, "needs either `scheme` or `type`"],
  [{ type: "header" }, "must be the name of the header"],
  [{ type: "bearer", name: "X" }, "only the types header, query and cookie"],
  [{ type: "oauth2", oauth: { tokenUrl: "/token" } }, "needs `flows`"],
  [{ type: "oauth2", oauth: { flows: ["device"], tokenUrl: "/token" } }, "needs `deviceUrl`"],
  [{ type: "bearer", login: { operation: "listItem" } }, "is not an operation"],
  [{ type: "basic", login: { operation: "POST /login" } }, "comes from a login"],
])("reports the entry %j", (entry, message) => {
  expect(withCredentials(specWith(paths), { mine: entry }).faults).toEqual([expect.stringContaining(message)]);
});

it("sends the key of an operation that also needs a client certificate", () => {
  const schemes = { tls: { type: "mutualTLS" }, app: { type: "apiKey", in: "query", name: "app" } };
  const spec = specWith({ "/items": read("listItems", { security: [{ tls: [], app: [] }] }) }, {}, schemes);
  expect(modelOf(spec).tools.get("list_items").route.auth).toEqual([["app"]]);
});
