import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { getMcpConfigForManifest } from "@anthropic-ai/mcpb";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import MarkdownIt from "markdown-it";
import { parse as parseToml } from "smol-toml";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { parseDocument } from "yaml";
import { opmint, root, servers } from "../../../../scripts/workspace.mjs";
import { connect } from "../../../../test/support/clients.ts";
import { readJson } from "../../../../test/support/packaging.ts";
import { findProgram, freePort, startProgram } from "../../../../test/support/programs.ts";

const AWKWARD = `It's "$(exit 1)" | <img src=x> [link](http://example.com)\n\`\`\`\n# Heading\nRUN false\nNOTES_CONFIRM=off {{name}}`;
const ok = { 200: { description: "Done." } };
const DOCUMENT = {
  openapi: "3.1.0",
  info: { title: `Notes ${AWKWARD}`, description: AWKWARD, version: "1" },
  servers: [{ url: "/it's/$(v1)" }],
  security: [{ key: [] }, { login: [] }],
  components: {
    securitySchemes: {
      key: { type: "apiKey", in: "header", name: "X-Key", description: AWKWARD },
      login: { type: "http", scheme: "basic" },
    },
  },
  paths: {
    "/notes|`all`": {
      get: {
        operationId: "listNotes",
        summary: AWKWARD,
        parameters: [
          { name: "kind", in: "query", description: AWKWARD, schema: { type: "string", enum: ["<i>", "a|b"] } },
        ],
        responses: ok,
      },
    },
    "/stream": { get: { operationId: "streamNotes", responses: ok } },
  },
};

const work = mkdtempSync(join(tmpdir(), "opmint-package-"));
const dir = join(work, "notes");
const read = (path) => readFileSync(join(dir, path), "utf8");
const node = (args, cwd = dir) => execFileSync(process.execPath, args, { cwd, encoding: "utf8", stdio: "pipe" });
const mcpb = (...args) => node([join(root, "node_modules/@anthropic-ai/mcpb/dist/cli/cli.js"), ...args]);
const markdownOf = (path) => new MarkdownIt({ html: true }).parse(read(path), {});

async function toolsOf({ args: [bin], env }) {
  const server = await connect("1.x", { bin, env });
  onTestFinished(server.close);
  return (await server.tools()).map(({ name }) => name);
}

beforeAll(() => {
  writeFileSync(join(work, "api.json"), JSON.stringify(DOCUMENT));
  node([opmint, "init", "api.json", "--name", "notes", "--out", dir], work);
  const overlayFile = readdirSync(dir).find((name) => name.endsWith(".yaml") && name.includes("overlay"));
  const overlay = parseDocument(read(overlayFile));
  overlay.set("description", AWKWARD);
  overlay.setIn(["operations", "streamNotes"], { skip: `No reply. ${AWKWARD}` });
  overlay.deleteIn(["toolsets", "stream"]);
  overlay.setIn(["settings", "custom"], { NOTES_SALT: { description: AWKWARD, secret: true } });
  writeFileSync(join(dir, overlayFile), String(overlay));
  writeFileSync(join(dir, "NOTES.md"), "\uFEFF## Ours\r\n\r\nWritten by hand.\r\n");
  writeFileSync(join(dir, ".env"), "NOTES_KEY=a-secret");
  node([opmint, "gen"]);
  node([opmint, "build", "."]);
});
afterAll(() => rmSync(work, { recursive: true }));

describe("the docs", () => {
  it("give five clients the same working configuration, on the first screen", async () => {
    const fences = markdownOf("README.md").filter(({ type, map }) => type === "fence" && map[1] <= 50);
    const [command, desktop, vscode, codex] = fences.map(({ content }) => content);
    const config = JSON.parse(desktop).mcpServers.notes;
    expect(config.env).toEqual({ NOTES_URL: "https://notes.example.com/it's/$(v1)", NOTES_KEY: "your-token" });
    expect(JSON.parse(vscode).servers.notes).toEqual({ type: "stdio", ...config });
    expect(parseToml(codex).mcp_servers.notes).toEqual(config);

    const words = execFileSync("sh", ["-c", `claude() { printf '%s\\n' "$@"; }; ${command}`], { encoding: "utf8" });
    const flags = Object.entries(config.env).flatMap(([name, value]) => ["-e", `${name}=${value}`]);
    expect(words.trim().split("\n")).toEqual(["mcp", "add", "notes", ...flags, "--", "node", ...config.args]);

    const bin = config.args[0].replace("/path/to/notes-mcp", dir);
    expect(await toolsOf({ args: [bin], env: config.env })).toEqual(["list_notes"]);
  });

  it.each(["README.md", "TOOLS.md"])("keep the document's text as text in %s", (file) => {
    const tokens = markdownOf(file);
    const inline = tokens.flatMap(({ children }) => children ?? []);
    expect(inline.filter(({ type }) => type === "html_inline" || type === "image")).toEqual([]);
    const links = inline.filter(({ type }) => type === "link_open").map((link) => link.attrGet("href"));
    expect(links).toEqual([file === "README.md" ? "TOOLS.md" : "#list_notes"]);
    expect(tokens.filter(({ type, tag }) => type === "heading_open" && tag === "h1")).toHaveLength(1);
    expect(inline.some(({ content }) => content.includes(AWKWARD.replaceAll("\n", " ")))).toBe(true);
  });

  it("describe each tool and each skipped operation", () => {
    expect(read("TOOLS.md")).toContain(
      "- Credentials: `NOTES_KEY`, else `NOTES_LOGIN_USERNAME` and `NOTES_LOGIN_PASSWORD`",
    );
    expect(read("TOOLS.md")).toContain('| `kind` | "\\<i\\>", "a\\|b" |');
    expect(read("TOOLS.md")).toContain("| `GET /stream` | No reply.");
  });

  it("include NOTES.md", () => {
    expect(read("README.md")).toContain("\n\n## Ours\n\nWritten by hand.\n\n## Tools");
  });

  it("set only the required variables in .env.example, and name the rest", () => {
    expect({ ...parseEnv(read(".env.example")) }).toEqual({ NOTES_URL: "" });
    for (const line of ["# NOTES_KEY=", "# NOTES_SALT=", "# NOTES_TIMEOUT_MS=15000"]) {
      expect(read(".env.example").split("\n")).toContain(line);
    }
  });
});

describe("the MCP bundle", () => {
  it("marks the secrets, as server.json does", () => {
    const secrets = ["NOTES_KEY", "NOTES_LOGIN_PASSWORD", "NOTES_SALT", "NOTES_APPROVAL_VIA"];
    const fields = Object.values(readJson(dir, "manifest.json").user_config);
    expect(fields.filter(({ sensitive }) => sensitive).map(({ title }) => title)).toEqual(secrets);
    const variables = readJson(dir, "server.json").packages[0].environmentVariables;
    expect(variables.filter(({ isSecret }) => isSecret).map(({ name }) => name)).toEqual(secrets);
  });

  it.each([dir, ...servers])("packs, and runs with every optional field blank (%#)", async (source) => {
    const unpacked = mkdtempSync(join(work, "bundle-"));
    mcpb("pack", source, `${unpacked}.mcpb`);
    mcpb("unpack", `${unpacked}.mcpb`, unpacked);
    expect(readdirSync(unpacked).filter((name) => name !== "LICENSE")).toEqual([
      "dist",
      "manifest.json",
      "package.json",
    ]);

    const manifest = readJson(unpacked, "manifest.json");
    const required = Object.keys(manifest.user_config).filter((key) => manifest.user_config[key].required);
    const userConfig = Object.fromEntries(required.map((key) => [key, "http://127.0.0.1"]));
    const host = { extensionPath: unpacked, systemDirs: {}, pathSeparator: "/" };
    const config = await getMcpConfigForManifest({ manifest, userConfig, ...host });
    expect(JSON.stringify(config)).not.toContain("${");
    expect(await toolsOf(config)).not.toEqual([]);
  });
});

describe("the Dockerfile", () => {
  const instruction = (name) =>
    [
      ...read("Dockerfile")
        .replaceAll("\\\n", "")
        .matchAll(new RegExp(`^${name} (.*)`, "gm")),
    ].map((match) => match[1]);

  it("holds no secret and does not run as root", () => {
    expect(instruction("USER")).toEqual(["1000:1000"]);
    expect(instruction("(?:ENV|ARG|RUN)")).toEqual(["NOTES_MCP_HOST=0.0.0.0 NOTES_MCP_PORT=3000"]);
  });

  // Its steps are followed by hand, on loopback, so that the test needs no container engine.
  it("copies all that its command needs, and its health check tells up from down", async () => {
    const app = mkdtempSync(join(work, "image-"));
    for (const [source] of instruction("COPY").map((list) => JSON.parse(list))) {
      cpSync(join(dir, source), join(app, source), { recursive: true });
    }
    const env = {
      NOTES_URL: "http://127.0.0.1",
      NOTES_MCP_TOKEN: "t".repeat(40),
      NOTES_MCP_PORT: `${await freePort()}`,
    };
    const [, ...check] = JSON.parse(instruction("HEALTHCHECK")[0].replace(/.*? CMD /, ""));
    const health = () => spawnSync(process.execPath, check, { env }).status;
    expect(health()).toBe(1);

    const [, ...args] = ["ENTRYPOINT", "CMD"].flatMap((name) => JSON.parse(instruction(name)[0]));
    const ready = `http://127.0.0.1:${env.NOTES_MCP_PORT}/health`;
    const server = await startProgram(process.execPath, args, { cwd: app, env, ready });
    onTestFinished(() => server.stop());
    expect(health()).toBe(0);
  });
});

const { SERVER_JSON_SCHEMA } = process.env;
if (!SERVER_JSON_SCHEMA)
  console.warn("Skipping the check of server.json: set SERVER_JSON_SCHEMA to the registry's schema.");

it.skipIf(!SERVER_JSON_SCHEMA)("writes a server.json that the registry's schema accepts", () => {
  const schema = readJson(SERVER_JSON_SCHEMA);
  const validate = addFormats(new Ajv({ strict: false })).compile(schema);
  for (const entry of [dir, ...servers].map((each) => readJson(each, "server.json"))) {
    validate(entry);
    expect(validate.errors).toBeNull();
    expect(entry.$schema).toBe(schema.$id);
  }
});

const actionlint = findProgram("ACTIONLINT_BIN", "actionlint");

it.skipIf(!actionlint)("writes a workflow that actionlint accepts", () => {
  const { status, stdout } = spawnSync(actionlint, [".github/workflows/drift.yml"], { cwd: dir, encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});

it("leaves a package that Biome accepts", () => {
  writeFileSync(join(dir, "NOTES.md"), "## Ours\n\nWritten by hand.\n");
  node([join(root, "node_modules/@biomejs/biome/bin/biome"), "check", "--error-on-warnings"]);
});

it("counts an edited README as drift", () => {
  const readme = read("README.md");
  onTestFinished(() => writeFileSync(join(dir, "README.md"), readme));
  writeFileSync(join(dir, "README.md"), `${readme}Edited.\n`);
  const { status, stdout, stderr } = spawnSync(process.execPath, [opmint, "check"], { cwd: dir, encoding: "utf8" });
  expect(status).toBe(1);
  expect(stdout + stderr).toContain("README.md");
});

it("refuses to replace a hand-written file", () => {
  const dockerfile = read("Dockerfile");
  onTestFinished(() => writeFileSync(join(dir, "Dockerfile"), dockerfile));
  writeFileSync(join(dir, "Dockerfile"), "FROM scratch\n");
  expect(() => node([opmint, "gen"])).toThrow(/Dockerfile.*was not generated/s);
  expect(read("Dockerfile")).toBe("FROM scratch\n");
});
