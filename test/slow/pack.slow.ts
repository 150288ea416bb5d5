// Installs what a user would install, in clean folders, with npm alone and nothing of ours on the registry.
import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { publint } from "publint";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { generator, root, servers } from "../../scripts/workspace.mjs";
import { connect } from "../support/clients.ts";
import { copyWorkingTree, readJson, userEnv } from "../support/packaging.ts";
import { findProgram } from "../support/programs.ts";

const work = mkdtempSync(join(tmpdir(), "opmint-pack-"));
afterAll(() => rmSync(work, { recursive: true }));

/** npm 12 does not run on Node 20. */
const NODE_22 = findProgram("CONFORMANCE_NODE", "node22");

const manifestOf = (dir) => readJson(dir, "package.json");
const commandOf = (dir) => Object.keys(manifestOf(dir).bin)[0];

async function run(cwd, command, ...args) {
  const done = promisify(execFile)(command, args, { cwd, env: userEnv, maxBuffer: 1 << 26 });
  const { stdout } = await done.catch((error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)));
  return stdout;
}

async function pack(dir) {
  const [{ filename }] = Object.values(JSON.parse(await run(dir, "npm", "pack", "--json", "--pack-destination", work)));
  return join(work, filename);
}

async function installed(source, install = (dir) => run(dir, "npm", "install", source)) {
  const dir = mkdtempSync(join(work, "user-"));
  writeFileSync(join(dir, "package.json"), '{ "private": true, "type": "module" }');
  await install(dir);
  return dir;
}

async function repository() {
  const dir = mkdtempSync(join(work, "repository-"));
  copyWorkingTree(dir);
  return dir;
}

/** Listing sends nothing upstream, so any URL will do for the variables that are required. */
function requiredSettings(packageDir) {
  const [{ environmentVariables }] = readJson(packageDir, "server.json").packages;
  const required = environmentVariables.filter(({ isRequired }) => isRequired);
  return Object.fromEntries(required.map(({ name }) => [name, "http://127.0.0.1"]));
}

async function toolsOf(bin, packageDir) {
  const server = await connect("2.x", { bin, env: requiredSettings(packageDir) });
  try {
    return (await server.tools()).map(({ name }) => name);
  } finally {
    await server.close();
  }
}

async function expectSameTools(user, dir) {
  const tools = await toolsOf(join(user, "node_modules/.bin", commandOf(dir)), dir);
  expect(tools.length).toBeGreaterThan(0);
  expect(tools).toEqual(await toolsOf(join(dir, "dist/main.js"), dir));
}

const DOCUMENT = {
  openapi: "3.1.0",
  info: { title: "Notes", version: "1" },
  paths: { "/notes": { get: { operationId: "listNotes", responses: { 200: { description: "The notes." } } } } },
};

/** The new package is moved away first: it must not lean on the folder that opmint was installed in. */
async function expectInitWorks(user) {
  writeFileSync(join(user, "notes.json"), JSON.stringify(DOCUMENT));
  await run(user, "npx", "--no", "--", "opmint", "init", "notes.json", "--name", "notes", "--out", "notes");
  const dir = mkdtempSync(join(work, "notes-"));
  cpSync(join(user, "notes"), dir, { recursive: true });

  await run(dir, "npm", "install");
  for (const script of ["build", "gen:check", "typecheck"]) await run(dir, "npm", "run", script);
  await run(dir, "npx", "--no", "--", "tsc");
  expect(await toolsOf(join(dir, "dist/main.js"), dir)).toEqual(["list_notes"]);
  return dir;
}

async function expectClean(tarball) {
  const bytes = new Uint8Array(readFileSync(tarball));
  expect((await publint({ pack: { tarball: bytes.buffer }, strict: true })).messages).toEqual([]);
}

/** Checks the declarations themselves too: an import that they cannot resolve would otherwise turn into `any`. */
async function expectTyped(user, source) {
  writeFileSync(join(user, "use.ts"), source);
  const types = ["--types", "node", "--typeRoots", join(root, "node_modules/@types")];
  const options = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2023", ...types];
  await run(user, process.execPath, join(root, "node_modules/typescript/bin/tsc"), ...options, "use.ts");
}

describe("the generator's tarball", () => {
  let tarball: string;
  let user: string;
  beforeAll(async () => {
    tarball = await pack(generator);
    user = await installed(tarball);
  });

  it("passes publint", () => expectClean(tarball));

  it("has types for both exports, and its notices", async () => {
    await expectTyped(user, 'export * as generator from "opmint"; export * as runtime from "opmint/runtime";');
    await run(user, process.execPath, "-e", 'import("opmint").then(() => import("opmint/runtime"))');
    const notices = readFileSync(join(user, "node_modules/opmint/dist/runtime/THIRD-PARTY-NOTICES.txt"), "utf8");
    expect(notices).toMatch(/^@modelcontextprotocol\/server \d/m);
  });

  it("makes a package that installs, builds, serves and packs cleanly", async () => {
    await expectClean(await pack(await expectInitWorks(user)));
  });
});

describe.each(servers.map((dir) => [manifestOf(dir).name, dir]))("the tarball of %s", (name, dir) => {
  let tarball: string;
  let user: string;
  beforeAll(async () => {
    tarball = await pack(dir);
    user = await installed(tarball);
  });

  it("passes publint", () => expectClean(tarball));

  it("installs as one package of under 3 MB, with its licences", () => {
    expect(Object.keys(readJson(user, "package-lock.json").packages)).toEqual(["", `node_modules/${name}`]);
    const files = readdirSync(join(user, "node_modules", name), { recursive: true, withFileTypes: true });
    const contents = files
      .filter((file) => file.isFile())
      .map((file) => readFileSync(join(file.parentPath, file.name)));
    expect(Buffer.concat(contents).length).toBeLessThan(3_000_000);
    expect(Buffer.concat(contents).includes(root)).toBe(false);
    expect(files.map((file) => file.name)).toEqual(expect.arrayContaining(["LICENSE", "THIRD-PARTY-NOTICES.txt"]));
  });

  it("serves", () => expectSameTools(user, dir));

  it("exports a typed fetch handler", async () => {
    const source = `import handler from "${name}";
      const response = await handler.fetch(new Request("http://127.0.0.1/health"));
      console.log(response.status);
      await handler.close();`;
    await expectTyped(user, source);
    writeFileSync(
      join(user, ".env"),
      Object.entries(requiredSettings(dir))
        .map((pair) => pair.join("="))
        .join("\n"),
    );
    expect(await run(user, process.execPath, "--env-file=.env", "--input-type=module", "-e", source)).toBe("200\n");
  });
});

describe("the repository's git URL", () => {
  let user: string;
  beforeAll(async () => {
    user = await installed(`git+${pathToFileURL(await repository())}`);
  });

  it.each(servers.map((dir) => [commandOf(dir), dir]))("gives %s", (_, dir) => expectSameTools(user, dir));

  it("gives an opmint whose package installs, builds and serves", async () => {
    await expectInitWorks(user);
  });
});

it.skipIf(!NODE_22)("npm 12 installs the git URL with --allow-git, and refuses it without", async () => {
  const npm12 = join(await installed("npm@12"), "node_modules/npm/bin/npm-cli.js");
  const url = `git+${pathToFileURL(await repository())}`;
  const path = `PATH=${dirname(NODE_22)}${delimiter}${userEnv.PATH}`;
  const install = (flags) => (dir) => run(dir, "env", path, NODE_22, npm12, "install", ...flags, url);
  await expect(installed(url, install([]))).rejects.toThrow(/EALLOWGIT/);
  const user = await installed(url, install(["--allow-git=root"]));
  await expectSameTools(user, servers[0]);
});

it("refuses to pack a server whose hand-written code reads a reply field that is gone", async () => {
  const clone = await repository();
  await run(clone, "npm", "install");
  const document = readJson(clone, "specs/gotify/gotify.openapi.json");
  const message = (document.definitions ?? document.components.schemas).Message;
  const { date, ...others } = message.properties;
  message.properties = { ...others, sent: date };
  message.required = message.required.map((name) => (name === "date" ? "sent" : name));
  writeFileSync(join(clone, "specs/gotify/gotify.openapi.json"), JSON.stringify(document));
  expect(await run(clone, "npm", "run", "gen")).toMatch(/Breaking \(1\)\n {2}Message\.date: reply field removed/);
  await expect(pack(join(clone, "packages/gotify-mcp"))).rejects.toThrow(/'date' does not exist/);
});

it("moves to another scope and to the next version, and leaves no drift", async () => {
  const clone = await repository();
  const [server] = servers.map((dir) => dir.replace(root, clone));
  const { name, version } = manifestOf(server);
  await run(clone, "npm", "install");
  writeFileSync(
    join(clone, ".changeset/test.md"),
    `---\n"${name}": major\n"opmint": minor\n---\n\nWhat a user must know.\n`,
  );

  await run(clone, "npm", "run", "release:scope", "@acme");
  await run(clone, "npm", "run", "gen:check");
  await run(clone, "npm", "run", "release:version");
  for (const script of ["gen:check", "semver"]) await run(clone, "npm", "run", script);

  const next = `${Number.parseInt(version, 10) + 1}.0.0`;
  const [listed] = readJson(server, "server.json").packages;
  expect(listed).toMatchObject({ identifier: name.replace(/^@[^/]+/, "@acme"), version: next });
  expect(readJson(server, "manifest.json").version).toBe(next);
  expect(readFileSync(join(server, "CHANGELOG.md"), "utf8")).toContain("\n- What a user must know.\n");
  expect(manifestOf(join(clone, "packages/generator")).private).toBe(true);
  expect(readFileSync(join(clone, "docs/hosting.md"), "utf8")).not.toContain(name);
  // A changed range would leave the lock file behind.
  expect(manifestOf(server).devDependencies.opmint).toBe("*");
});
