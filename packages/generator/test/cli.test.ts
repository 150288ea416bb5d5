import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { edit, shop } from "./commands/support.ts";
import { folderWith } from "./support/folders.ts";

const BIN = join(import.meta.dirname, "../bin/opmint.js");

function opmint(cwd: string, args: string, env = {}) {
  const options = { cwd, env: { PATH: process.env.PATH, ...env }, encoding: "utf8" } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args.split(" ")], options);
  return { status, stdout, stderr };
}

it("takes a document to a built and tested server, and reports a later change", () => {
  const root = folderWith({ "api.json": shop() });
  const dir = join(root, "shop-mcp");
  const started = opmint(root, "init api.json --name shop --auth bearer");
  expect(started).toMatchObject({ status: 0, stderr: "" });
  const { args, env } = JSON.parse(/^\{.*^\}/ms.exec(started.stdout)?.[0] ?? "").mcpServers.shop;
  expect(existsSync(args[0])).toBe(true);
  expect(Object.keys(env)).toEqual(["SHOP_URL", "SHOP_TOKEN"]);

  const tested = spawnSync(process.execPath, ["--test", "--test-reporter=tap"], { cwd: dir, encoding: "utf8" });
  expect(tested.stdout).toContain("# pass 1\n# fail 0");

  edit(join(dir, "shop.overlay.yaml"), (text) => text.replace("  danger: read", "  danger: write"));
  const checked = opmint(dir, "check --format json", { GITHUB_ACTIONS: "true", GITHUB_WORKSPACE: root });
  expect(checked.status).toBe(1);
  expect(JSON.parse(checked.stdout)).toMatchObject([{ ok: false, overlay: "shop.overlay.yaml", step: "major" }]);
  expect(checked.stderr).toContain(
    "::warning file=shop-mcp/shop.overlay.yaml,title=Breaking change::list_pets: danger raised",
  );
  expect(opmint(dir, "gen")).toMatchObject({ status: 0, stdout: expect.stringContaining("Semver step: major") });
});

it.each([
  ["gen", "has no *.overlay.yaml"],
  ["check gone.yaml", "gone.yaml: does not exist"],
  ["gen --format xml", "text, markdown, json"],
  ["init api.json", "--name"],
  ["init api.json --name shop --out api.json/shop", "ENOTDIR"],
  ["build .", "no server package"],
])("explains `%s` without a stack trace", (args, message) => {
  const { status, stderr } = opmint(folderWith({ "api.json": shop(), ".git/HEAD": "" }), args);
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});
