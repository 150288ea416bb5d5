import { expect, test } from "vitest";
import { operation, serve } from "../../support/api.ts";
import { startUpstream } from "../../support/upstream.ts";

const credentials = {
  header: { type: "key", env: ["API_HEADER"], in: "header", name: "X-Key" },
  query: { type: "key", env: ["API_QUERY"], in: "query", name: "key" },
};
const setup = { api: { credentials }, env: { API_HEADER: "header-key", API_QUERY: "query-key" } };
const auth = [["header", "query"]];

test("a read follows a redirect, with its credentials only within the origin", async () => {
  const other = await startUpstream(() => ({ json: "there" }));
  const answer = ({ url }) => ({
    status: 302,
    headers: { location: url.startsWith("/items") ? "/moved" : `${other.url}/x?key=query-key&a=1` },
  });
  const { call, requests } = await serve(operation({ auth }), { ...setup, answer });
  expect((await call()).data).toBe("there");
  expect(requests[1]).toMatchObject({ url: "/moved?key=query-key", headers: { "x-key": "header-key" } });
  expect(JSON.stringify(other.requests)).not.toMatch(/(header|query)-key/);
  expect(other.requests[0].url).toBe("/x?a=1");
});

test.each([
  [307, "server"],
  [302, "server"],
  [303, "ok"],
])("a write does not follow a %i", async (status, outcome) => {
  const { call, requests } = await serve(operation({ method: "DELETE" }), {
    answer: () => ({ status, headers: { location: "/all" } }),
  });
  expect([(await call()).outcome, requests.length]).toEqual([outcome, 1]);
});

test("a redirect loop ends", async () => {
  const { call, requests } = await serve(operation(), {
    answer: () => ({ status: 301, headers: { location: "/items" } }),
  });
  expect([(await call()).outcome, requests.length]).toEqual(["server", 6]);
});

test.each([401, 403])("a %i from another origin does not blame the credential", async (status) => {
  const other = await startUpstream(() => ({ status }));
  const answer = () => ({ status: 302, headers: { location: other.url } });
  const { text } = await (await serve(operation({ auth }), { ...setup, answer })).call();
  expect(text).toContain(`redirected to ${other.url}, which answered ${status}`);
  expect(text).not.toContain("API_HEADER");
});

test("when the other origin is down, it is the one named", async () => {
  const other = await startUpstream();
  const { call } = await serve(operation(), { answer: () => ({ status: 302, headers: { location: other.url } }) });
  other.close();
  const { text } = await call();
  expect(text).toContain(`No reply from ${new URL(other.url).host}`);
  expect(text).not.toContain("API_URL");
});
