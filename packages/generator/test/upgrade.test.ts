// fixtures/notes-0.1 is a package as opmint 0.1.0 left it, less its vendor/ folder. Never regenerate or format it.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { connect } from "../../../test/support/clients.ts";
import { build, check, checkVersion, generate } from "../src/index.ts";
import { edit } from "./commands/support.ts";
import { contentsOf, folderWith, serving } from "./support/folders.ts";

const FIXTURE = join(import.meta.dirname, "fixtures/notes-0.1");
const KEY = "key-of-the-notes-api";

function copyPackage(): string {
  const dir = folderWith({ ".git/HEAD": "" });
  cpSync(FIXTURE, dir, { recursive: true });
  return dir;
}

/** The API that the package's document describes. */
async function serveNotes() {
  const note = (id, title) => ({ id, title, text: "Text", created: "2020-01-01T00:00:00Z", shareToken: `share-${id}` });
  const writes = [];
  const route = (answer) => async (request, response) => {
    if (request.headers["x-key"] !== KEY) return response.writeHead(401).end();
    if (request.method !== "GET") writes.push([request.method, await json(request)]);
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(answer(request.url)));
  };
  const { url } = await serving({
    "/notes": route((path) =>
      path.endsWith("cursor=p2") ? { notes: [note(2, "Second")] } : { notes: [note(1, "First")], next: "p2" },
    ),
    "/notes/1": route(() => note(1, "First")),
  });
  return { url, writes };
}

async function expectToServe(bin: string) {
  const { url, writes } = await serveNotes();
  const env = { NOTES_URL: url, NOTES_KEY: KEY, NOTES_ALLOW_WRITES: "true", NOTES_SIGNATURE: "Bye" };
  const server = await connect("1.x", { bin, env });
  onTestFinished(server.close);

  const names = (await server.tools()).map(({ name }) => name);
  expect(names.sort()).toEqual(["delete_note", "digest_notes", "get_note", "list_notes", "update_note"]);
  expect((await server.client.listPrompts()).prompts).toMatchObject([{ name: "catch_up" }]);

  const page = await server.call("list_notes");
  expect(page.text).toContain("First");
  expect(page.text).toMatch(/cursor\W+p2/);
  expect(page.text).not.toContain("share-1");

  const digest = await server.call("digest_notes");
  expect(digest.json()).toMatchObject({ notes: [{ title: "First" }, { title: "Second" }], signature: "Bye" });
  expect(digest.text).not.toContain("share-1");
  expect((await server.call("digest_notes", { age: "soon" })).text).toContain("[invalid]");

  expect((await server.call("update_note", { id: 1, title: "untitled" })).text).toContain("[invalid]");
  expect((await server.call("update_note", { id: 1, title: " x" })).text).toContain("[invalid]");
  await server.call("delete_note", { id: 1 });
  expect(await server.call("update_note", { id: 1, title: "New", confirm: true })).toMatchObject({ isError: false });
  expect(writes).toEqual([["PUT", { title: "New", text: "Text" }]]);
}

it("type-checks, builds and serves a package made by 0.1 as it is", { timeout: 180_000 }, async () => {
  const { bin } = await build(copyPackage(), { typecheck: true });
  await expectToServe(bin);
});

it("regenerates it with no manual step, and finds its tools unchanged", { timeout: 180_000 }, async () => {
  const dir = copyPackage();
  const overlays = [dir];
  expect(await generate({ overlays })).toMatchObject([{ ok: true, problems: [], changes: [] }]);
  expect(await check({ overlays })).toMatchObject([{ ok: true }]);
  expect(await checkVersion({ overlays })).toMatchObject([{ ok: true, step: "none" }]);
  expect(contentsOf(join(dir, "src/custom"))).toEqual(contentsOf(join(FIXTURE, "src/custom")));

  const { bin } = await build(dir, { typecheck: true });
  await expectToServe(bin);
});

it("compares with what 0.1 recorded, says what that lacks, and sees all once it is recorded again", async () => {
  const dir = copyPackage();
  const overlays = [dir];
  const spec = join(dir, "notes.openapi.yaml");
  const original = readFileSync(spec, "utf8");
  async function checkWith(old: string, next: string) {
    edit(spec, () => original.replace(old, next));
    const [report] = await checkVersion({ overlays });
    edit(spec, () => original);
    return report;
  }

  expect(await checkWith("maxLength: 500", "maxLength: 50")).toMatchObject({
    ok: false,
    step: "major",
    warnings: [{ subjects: ["released-surface.json"] }],
  });
  expect(await checkWith("maxLength: 500", "maxLength: 500, not: { const: x }")).toMatchObject({ step: "major" });

  expect(await checkVersion({ overlays, record: true })).toMatchObject([{ ok: true }]);
  for (const [old, next] of [
    ["[untitled]", "[untitled, new]"],
    ["9007199254740995", "9007199254740993"],
    ["[{ type: number },", "[{ type: integer },"],
  ]) {
    expect(await checkWith(old, next)).toMatchObject({ ok: false, step: "major", warnings: [] });
  }
});
