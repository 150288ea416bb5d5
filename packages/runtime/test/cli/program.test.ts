import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { agree, connect, SDKS } from "../../../../test/support/clients.ts";
import { findProgram, startProgram } from "../../../../test/support/programs.ts";
import { startUpstream } from "../support/upstream.ts";
import { useProgram } from "./support/program.ts";

const program = useProgram();
const PNG = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x00, 0x1b, 0xff]);
const png = () => ({ headers: { "content-type": "image/png" }, body: PNG });

async function against(answer, extra = {}) {
  const { url, requests } = await startUpstream(answer);
  const env = { API_URL: url, ...extra };
  return { env, requests, run: (words, input) => program.run(words, env, input) };
}

describe("without settings", () => {
  test("shows help, the version and the tools", async () => {
    expect(await program.run("--help")).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/doctor.*list-books/s),
    });
    expect(await program.run("--version")).toMatchObject({ code: 0, stdout: "1.0.0\n" });
    expect((await program.run("tools")).stdout).toMatch(/^delete_book +main +destructive +Does delete_book\.$/m);
    expect(JSON.parse((await program.run("tools remove a book --json")).stdout)[0].name).toBe("delete_book");
    const readOnly = await program.run("tools", { API_READ_ONLY: "true" });
    expect(readOnly.stdout).not.toContain("delete_book");
  });

  test("shows a tool's flags", async () => {
    const { stdout } = await program.run("help add-book");
    for (const flag of [
      "--shelf-id <integer>",
      "--on-loan [true|false]",
      "(paper, audio)",
      "--arg-json",
      "--_fields",
    ]) {
      expect(stdout).toContain(flag);
    }
    expect((await program.run("list_books --help")).stdout).toContain("How many \\u001b[2Jbooks.");
  });

  test.each([
    ["list-books", "API_URL must be set"],
    ["list-boks --limit 1", "Did you mean list-books?"],
    ["list-books --limt 1", "Did you mean --limit?"],
    ["list-books --limit 1 --limit 2", "--limit takes one value"],
    ["put-cover --body missing.png", 'cannot read "missing.png" (ENOENT)'],
    ["list-books --output no/such/file", "Cannot write to"],
  ])("%s is a usage error", async (words, message) => {
    expect(await program.run(words)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});

describe("flags", () => {
  test("carry typed values, exactly", async () => {
    const { run, requests } = await against();
    const words = `add-book --title 007 --shelf-id 9007199254740993 --price -1.5 --on-loan false --no-cache --tags a,b --tags ["c"] --years 1 --years [2,3] --author {"name":"A"}`;
    expect(await run(words)).toMatchObject({ code: 0, stderr: "" });
    expect(requests[0].text).toBe(
      '{"title":"007","shelfId":9007199254740993,"price":-1.5,"on_loan":false,"no_cache":true,"tags":["a,b","c"],"years":[1,2,3],"author":{"name":"A"}}',
    );
  });

  test("reach arguments named like our own, and take values that look like flags", async () => {
    const { run, requests } = await against();
    await run(
      "add_book --title --help --arg-json j --arg-help h --fields f --output o --version v --constructor c --env_file e --shelfId=1 --no-on-loan",
    );
    const own = { json: "j", help: "h", fields: "f", output: "o", version: "v", constructor: "c", env_file: "e" };
    expect(JSON.parse(requests[0].text)).toEqual({ title: "--help", shelfId: 1, on_loan: false, ...own });
  });

  test("win over --args from stdin", async () => {
    const { run, requests } = await against();
    await run("add-book --args - --price 2", '\ufeff{"title":null,"price":1}\r\n');
    expect(JSON.parse(requests[0].text)).toEqual({ title: null, price: 2 });
  });

  test("read a file from a path or stdin", async () => {
    const { run, requests } = await against();
    writeFileSync(join(program.dir, "cover.png"), PNG);
    await run("put-cover --body cover.png");
    await run("put-cover --body -", PNG);
    expect(requests.map(({ body }) => body)).toEqual([PNG, PNG]);
  });

  test("are named in a refusal", async () => {
    const { run } = await against();
    expect(await run("list-books --limit many")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("--limit: expected an integer"),
    });
  });

  test("call reaches a tool with a command's name", async () => {
    const { run, requests } = await against();
    for (const name of ["http", "help", "call"]) await run(`call ${name}`);
    expect(requests.map(({ url }) => url)).toEqual(["/http", "/help", "/call"]);
  });
});

describe("output", () => {
  test("is a table, with the next page as a command on stderr", async () => {
    const { run } = await against(() => ({ json: { books: [{ id: 1, title: "Emma" }], next: "it's $(2)" } }));
    const { stdout, stderr } = await run("list-books --limit 1");
    expect(stdout).toContain("id  title\n1   Emma\n");
    expect(stderr).toBe("Next page: api-mcp list-books --limit 1 --after 'it'\\''s $(2)'\n");
  });

  test("that is cut inside an item advises --fields", async () => {
    const books = [{ id: 1, title: "x".repeat(9000) }];
    const { run } = await against(() => ({ json: { books } }), { API_MAX_RESULT_BYTES: "2000" });
    expect((await run("list-books")).stderr).toMatch(/^--fields picks the ones you need\./m);
  });

  test("with --json is all of the JSON and nothing else", async () => {
    const body = `{"books":[{"id":9007199254740993,"title":"${"x".repeat(300_000)}"}],"next":"b"}`;
    const { run } = await against(() => ({ headers: { "content-type": "application/json" }, body }));
    expect((await run("list-books --json")).stdout).toBe(`${body}\n`);
    expect((await run("list-books --json --fields id")).stdout).toContain('[{"id":9007199254740993}]');
  });

  test("holds no control that the upstream sent", async () => {
    const title = "\u001b]0;x\u0007\u009b2J\u202e\r\u007f";
    const replies = [
      { json: [{ title }] },
      { json: [{ title }] },
      { status: 500, json: { error: title } },
      { headers: { "content-type": "text/plain" }, body: title },
    ];
    const { run } = await against(() => replies.shift());
    const runs = [await run("get-me --json"), await run("get-me"), await run("get-me"), await run("get-me")];
    expect(JSON.parse(runs[0].stdout)).toEqual([{ title }]);
    for (const { stdout, stderr } of runs) {
      expect(stdout + stderr).toContain("\\u009b2J\\u202e");
      expect(stdout + stderr).toMatch(/^[ -~\n]+$/);
    }
  });

  test("keeps bytes intact", async () => {
    const { run } = await against(png);
    expect((await run("get-me")).bytes).toEqual(PNG);
    expect((await run("get-me --output saved.png")).stdout).toBe("");
    expect(readFileSync(join(program.dir, "saved.png"))).toEqual(PNG);
    expect(JSON.parse((await run("get-me --json")).stdout)).toEqual({
      mimeType: "image/png",
      content_base64: PNG.toString("base64"),
    });
  });

  test("streams a large reply to --output, which it replaces only when whole", async () => {
    const body = Buffer.concat(Array(20_000).fill(PNG));
    const path = join(program.dir, "large.png");
    const env = { API_MAX_RESPONSE_BYTES: "1000" };
    const broken = await against((_, response) => void response.write(body, () => response.destroy()), env);
    const { run } = await against(() => ({ ...png(), body }), env);
    writeFileSync(path, "old");
    expect((await broken.run("get-me --output large.png")).stderr).toContain("Nothing was saved");
    expect(readFileSync(path, "utf8")).toBe("old");
    expect(await run("get-me --output large.png")).toMatchObject({
      code: 0,
      stdout: "",
      stderr: "Saved 200000 bytes to large.png.\n",
    });
    expect(readFileSync(path).equals(body)).toBe(true);
    expect((await run("get-me --output -")).bytes.equals(body)).toBe(true);
    expect((await run("get-me")).stderr).toContain("add --output");
  });

  test.each([
    [401, 5],
    [404, 6],
    [429, 7],
    [500, 9],
  ])("of a %i is on stderr, with exit code %i", async (status, code) => {
    const { run } = await against(() => ({ status, json: {} }));
    expect(await run("get-me --json")).toMatchObject({
      code,
      stdout: "",
      stderr: expect.stringContaining(`answered ${status}`),
    });
  });
});

describe("the gate", () => {
  const allowed = { API_ALLOW_WRITES: "true" };

  test("previews until writes are allowed and confirmed", async () => {
    const { run, env, requests } = await against();
    const steps = "To run it: set API_ALLOW_WRITES=true, then run it again with --confirm.";
    expect(await run("delete-book --id 1 --confirm")).toMatchObject({
      code: 3,
      stdout: "",
      stderr: expect.stringContaining(steps),
    });
    expect((await program.run("delete-book --id 1", { ...env, ...allowed })).code).toBe(3);
    const human = await program.run(
      "delete-book --id 1 --confirm",
      { ...env, ...allowed, API_CONFIRM: "human" },
      "y\n",
    );
    expect(human).toMatchObject({ code: 4, stderr: expect.stringContaining("run this on a terminal") });
    expect(requests).toEqual([]);
    expect((await program.run("delete-book --id 1 --confirm", { ...env, ...allowed })).code).toBe(0);
    expect(requests).toHaveLength(1);
  });

  test("Ctrl-C aborts a write and says that its outcome is unknown", async () => {
    const { env, requests } = await against(() => undefined);
    const { child, done } = program.start("add-book --title a", env);
    await vi.waitUntil(() => requests.length, { timeout: 30_000 });
    child.kill("SIGINT");
    expect(await done).toMatchObject({ code: 130, stderr: expect.stringContaining("outcome is unknown") });
  });

  const script = process.platform === "linux" ? findProgram("SCRIPT_BIN", "script") : undefined;
  describe.skipIf(!script)("on a terminal", () => {
    test.each([
      ["yes", "Yes\r", 0],
      ["no", "n\r", 4],
      ["Enter", "\r", 4],
      ["Ctrl-D", "\u0004", 4],
      ["Ctrl-C", "\u0003", 130],
    ])("asks, and takes %s", async (_, keys, code) => {
      const { env, requests } = await against(undefined, allowed);
      const ended = await program.onTerminal(script, "delete-book --id 1 --confirm", env, keys);
      expect(ended).toMatchObject({ code, screen: expect.stringMatching(/Its loans go too.*DELETE \/books\/1/s) });
      expect(requests).toHaveLength(code === 0 ? 1 : 0);
    });

    test("saves bytes to a new file", async () => {
      const { env } = await against(png);
      writeFileSync(join(program.dir, "get_me.png"), "mine");
      expect((await program.onTerminal(script, "get-me", env)).screen).toBe("Saved 10 bytes to get_me-2.png.\r\n");
      expect(readFileSync(join(program.dir, "get_me-2.png"))).toEqual(PNG);
    });
  });
});

describe("an env file", () => {
  async function envFile() {
    const { env } = await against(() => ({ json: { id: 7 } }));
    writeFileSync(join(program.dir, "api.env"), `\ufeffexport API_URL="${env.API_URL}"\r\nAPI_MCP_PORT=0\r\n`);
  }

  test("serves a command and http", async () => {
    await envFile();
    expect((await program.run("get-me --env-file api.env")).stdout).toBe("id  7\n");
    const server = await startProgram(process.execPath, [program.bin, "--env-file=api.env", "http"], {
      cwd: program.dir,
      ready: /listening/,
    });
    expect(await server.stop()).toBe(0);
  });

  test.each([[{ args: ["--env-file", "api.env"] }], [{ env: { API_ENV_FILE: "api.env" } }]])(
    "serves stdio with %j",
    async (how) => {
      await envFile();
      const client = await connect("2.x", { bin: program.bin, cwd: program.dir, ...how });
      expect((await client.call("get_me").finally(client.close)).text).toBe('{"id":7}');
    },
  );
});

describe("doctor", () => {
  const KEYS = { "/reader": "reader-secret", "/writer": "writer-secret", "/me": "plain-secret" };
  const guard = ({ url, headers }) => ({
    status: !KEYS[url] ? 404 : headers["x-key"] === KEYS[url] ? 200 : 401,
    json: {},
  });

  async function examine(env) {
    const { run, requests } = await against(guard, env);
    const { code, stdout, stderr } = await run("doctor");
    expect(requests.filter(({ method }) => method !== "GET")).toEqual([]);
    expect(stdout + stderr).not.toContain("-secret");
    return { code, stdout };
  }

  test("passes good settings, and judges a credential without probes by a read", async () => {
    const { code, stdout } = await examine({
      API_READER_KEY: "reader-secret",
      API_PLAIN_KEY: "plain-secret",
      API_SHELF: "1",
    });
    expect(code).toBe(0);
    expect(stdout).toMatch(/^(ok .*\n)+$/);
    expect(stdout).toContain("API_PLAIN_KEY: Accepted.");
  });

  test.each([
    [
      { API_READER_KEY: "writer-secret", API_WRITER_KEY: "reader-secret" },
      /API_READER_KEY and API_WRITER_KEY: The two are swapped/,
    ],
    [{ API_READER_KEY: "writer-secret" }, /Fix: Move it to API_WRITER_KEY\./],
    [
      { API_READER_KEY: "old-secret", API_PLAIN_KEY: "old-secret" },
      /API_READER_KEY: The API refused it.*API_PLAIN_KEY: The API refused it/s,
    ],
    [{ API_READONLY: "true", api_toolsets: "all" }, /Rename it to API_READ_ONLY\..*Rename it to API_TOOLSETS\./s],
    [{ API_MAX_RETRIES: "many" }, /API_MAX_RETRIES must be a whole number/],
    [{ API_MCP_AUTH: "token" }, /fail .*API_MCP_TOKEN/],
  ])("finds the fault in %j", async (env, finding) => {
    expect(await examine(env)).toEqual({ code: 1, stdout: expect.stringMatching(finding) });
  });

  test("notices a base URL with the wrong path", async () => {
    const { url } = await startUpstream(guard);
    const { stdout } = await program.run("doctor", { API_URL: `${url}/wrong` });
    expect(stdout).toMatch(/with 404 for \/me\.\n +Fix: Check that API_URL/);
  });

  test("names the cause when nothing answers", async () => {
    const { url, close } = await startUpstream();
    close();
    const report = JSON.parse((await program.run("doctor --json", { API_URL: url })).stdout);
    expect(report.ok).toBe(false);
    expect(report.findings.at(-1)).toMatchObject({ check: "connection", message: expect.stringContaining("refused") });
  });
});

describe.each(SDKS)("over stdio with SDK %s", (sdk) => {
  test.each([
    ["search", "call_destructive_tool", "name"],
    ["grouped", "main", "action"],
  ])("%s mode asks for consent to the operation itself", async (mode, tool, key) => {
    const { env, requests } = await against(undefined, { API_TOOL_MODE: mode, API_ALLOW_WRITES: "true" });
    const client = await connect(sdk, { bin: program.bin, env }, { elicit: agree });
    onTestFinished(client.close);
    expect((await client.tools()).map(({ name }) => name)).toContain(tool);
    await client.call(tool, { [key]: "delete_book", arguments: { id: 1 }, confirm: true });
    expect(client.questions).toEqual([expect.stringContaining("Allow delete_book on Library (127.0.0.1:")]);
    expect(requests.map(({ url }) => url)).toEqual(["/books/1"]);
  });
});

test("a plain stdio start loads nothing of the command line, the other modes or search", () => {
  const loaded = new Set([program.bin]);
  let code = "";
  for (const path of loaded) {
    const source = readFileSync(path, "utf8");
    code += source;
    for (const [, next] of source.matchAll(/^(?:import|\} from|import .* from) "(\.[^"]+)";$/gm))
      loaded.add(join(path, "..", next));
  }
  expect(code).toContain("mcp/stdio.ts");
  expect(code).not.toMatch(/^\/\/ .*(src\/(cli|search|tool-modes\/(grouped|search))|commander|minisearch|dotenv)/m);
});
