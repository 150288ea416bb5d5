import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { startUpstream } from "../../../runtime/test/support/upstream.ts";
import { parseAuthFlag, parseHeaderFlags } from "../../src/commands/auth-flags.ts";
import { toDocument } from "../../src/document/load.ts";
import { init, pull } from "../../src/index.ts";
import { Problems } from "../../src/util/problems.ts";
import { contentsOf, folderWith } from "../support/folders.ts";
import { shop } from "./support.ts";

const document = toDocument(shop(), new Problems());

it.each([
  [" Bearer ", { token: { type: "bearer", env: "MY_SHOP_TOKEN" } }],
  ["header: X-Key", { token: { type: "header", name: "X-Key", env: "MY_SHOP_TOKEN" } }],
  ["query:api_key", { token: { type: "query", name: "api_key", env: "MY_SHOP_TOKEN" } }],
  ["basic", { account: { type: "basic", env: ["MY_SHOP_USERNAME", "MY_SHOP_PASSWORD"] } }],
])("reads --auth %j", (typed, credentials) => {
  expect(parseAuthFlag(typed, "my-shop", document)).toEqual(credentials);
});

it.each(["digest", "header", "header:X-Key: hunter2", "bearer:hunter2"])(
  "refuses --auth %j without repeating it",
  (typed) => {
    expect(() => parseAuthFlag(typed, "shop", document)).toThrow(/^(?!.*hunter2).*must be bearer/s);
  },
);

it.each(["hunter2", "X-Key: hunter2\nX-Other: b"])("refuses --header %j without repeating it", (line) => {
  expect(() => parseHeaderFlags([line])).toThrow(/^(?!.*hunter2).*Name: value/s);
});

it("sends --header to the document's origin alone, stores it nowhere, and says when there is no credential", async () => {
  const mirror = await startUpstream(() => ({ json: shop() }));
  const { url } = await startUpstream(({ headers }) =>
    headers["x-key"] === "hunter2" ? { status: 302, headers: { location: mirror.url } } : { status: 401 },
  );
  const options = { spec: url, name: "shop", out: join(folderWith({ ".git/HEAD": "" }), "shop") };
  const headers = ["X-Key: hunter2"];
  await expect(init(options)).rejects.toThrow(/answered 401.*--header/s);
  const { dir, overlay, warnings } = await init({ ...options, headers });
  expect(await pull({ overlay, headers })).toMatchObject({ changed: false });

  expect(mirror.requests.map((request) => request.headers["x-key"])).toEqual([undefined, undefined]);
  expect(JSON.stringify(contentsOf(dir))).not.toContain("hunter2");
  expect(readFileSync(overlay, "utf8")).toContain("credentials: {}");
  expect(JSON.stringify(warnings)).toContain("--auth");
});
