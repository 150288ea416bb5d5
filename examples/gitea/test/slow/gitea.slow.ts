import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import {
  agree,
  type Connection,
  type ConnectOptions,
  connect,
  decline,
  SDKS,
  type Sdk,
} from "../../../../test/support/clients.ts";
import { opmint } from "../../../../test/support/opmint.ts";
import { findRequired } from "../../../../test/support/required.ts";
import { PASSWORD, startGitea, USER } from "../gitea.ts";

const GITEA = findRequired("GITEA_BIN", "gitea");
/** One red pixel. Its first byte is no UTF-8, so a trip through text would change it. */
const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==";

describe.skipIf(!GITEA)("a server generated from a running Gitea", () => {
  const repo = { owner: USER, repo: "demo" };
  let dir: string;
  let gitea: Awaited<ReturnType<typeof startGitea>>;
  let server: Connection;

  function start(env: Record<string, string>, options?: ConnectOptions, sdk: Sdk = "2.x") {
    const base = { GITEA_URL: `${gitea.url}/api/v1`, GITEA_TOKEN: gitea.token };
    return connect(sdk, { bin: join(dir, "dist/main.js"), env: { ...base, ...env } }, options);
  }
  const WRITING = { GITEA_ALLOW_WRITES: "true", GITEA_TOOLSETS: "all", GITEA_TOOL_MODE: "operations" };

  async function write(tool: string, args: object) {
    const result = await server.call(tool, { ...args, confirm: true });
    expect(result.text).not.toMatch(/^\[[a-z-]+\]/);
    return result.json();
  }

  /** Asks Gitea past the server under test. */
  const direct = (path: string, token = gitea.token) =>
    fetch(new URL(path, `${gitea.url}/api/v1/`), { headers: { authorization: `token ${token}` } });

  beforeAll(async () => {
    dir = mkdtempSync(join(tmpdir(), "gitea-mcp-"));
    gitea = await startGitea(GITEA ?? "gitea");
    await opmint(dir, "init", `${gitea.url}/swagger.v1.json`, "--name", "gitea", "--out", ".");
    copyFileSync(join(import.meta.dirname, "../../gitea.overlay.yaml"), join(dir, "gitea.overlay.yaml"));
    await opmint(dir, "gen");
    await opmint(dir, "build", ".");
    server = await start({ ...WRITING, GITEA_USERNAME: USER, GITEA_PASSWORD: PASSWORD }, { elicit: agree });
    await write("create_current_user_repo", { name: repo.repo, auto_init: true, private: true });
  }, 600_000);

  afterAll(async () => {
    await server?.close();
    await gitea?.stop();
    rmSync(dir, { recursive: true, force: true });
  });

  test("has created the repository", async () => {
    expect(await (await direct("repos/tester/demo")).json()).toMatchObject({ private: true, empty: false });
  });

  test("starts with a few tools that find the rest", async () => {
    const plain = await start({});
    onTestFinished(() => plain.close());
    expect((await plain.tools()).length).toBeLessThan(10);
    expect((await plain.call("search_tools", { query: "create an issue" })).text).toContain("issue_create_issue");
  });

  test("creates and labels an issue", async () => {
    await write("issue_create_label", { ...repo, name: "größe & co", color: "#aa0000" });
    const { number } = await write("issue_create_issue", { ...repo, title: "It leans", body: "To the left" });
    await write("issue_add_label", { ...repo, index: number, labels: ["größe & co"] });
    const issue = await (await direct(`repos/tester/demo/issues/${number}`)).json();
    expect(issue).toMatchObject({ title: "It leans", body: "To the left", labels: [{ name: "größe & co" }] });
  });

  test("pages through issues by following the hints", async () => {
    const paged = { ...repo, repo: "paged" };
    await write("create_current_user_repo", { name: paged.repo });
    for (let n = 1; n <= 7; n++) await write("issue_create_issue", { ...paged, title: `Issue ${n}` });

    const pages: number[][] = [];
    let next: string | undefined = JSON.stringify({ ...paged, limit: 3, _fields: ["number"] });
    while (next && pages.length < 5) {
      const result = await server.call("issue_list_issues", JSON.parse(next));
      pages.push(result.json().map(({ number }) => number));
      expect(result.text).toContain("7 in all");
      next = /Next page: issue_list_issues (\{.*\})/.exec(result.text)?.[1];
    }
    expect(pages).toEqual([[7, 6, 5], [4, 3, 2], [1]]);
  });

  test("uploads an attachment", async () => {
    const { number: index } = await write("issue_create_issue", { ...repo, title: "With a picture" });
    const attachment = { filename: "red dot.png", content_base64: PNG };
    const stored = await write("issue_create_issue_attachment", { ...repo, index, attachment });
    expect(stored.name).toBe("red dot.png");
    const bytes = await (await direct(stored.browser_download_url)).arrayBuffer();
    expect(Buffer.from(bytes).toString("base64")).toBe(PNG);
  });

  test("downloads a PNG byte for byte", async () => {
    const file = { ...repo, filepath: "art/red dot.png" };
    await write("repo_create_file", { ...file, content: PNG });
    const { content } = await server.call("repo_get_raw_file", file);
    expect(content).toEqual([
      { type: "image", mimeType: "image/png", data: PNG },
      { type: "text", text: expect.stringMatching(/^Header etag: /) },
    ]);
  });

  test("mints a token that is shown once", async () => {
    const { sha1 } = await write("user_create_token", { username: USER, name: "minted", scopes: ["read:user"] });
    expect(server.questions.at(-1)).toContain("POST /api/v1/users/tester/tokens");
    expect(await (await direct("user", sha1)).json()).toMatchObject({ login: USER });
    const listed = await server.call("user_get_tokens", { username: USER });
    expect(listed.text).toContain("minted");
    expect(listed.text + server.stderr()).not.toContain(sha1);
  });

  test("hides a webhook's secrets, which Gitea sends back", async () => {
    const config = { url: gitea.url, content_type: "json", secret: "signing-secret" };
    const hook = { ...repo, type: "gitea", active: false, config, authorization_header: "Bearer hook-key" };
    const { id } = await write("repo_create_hook", hook);
    expect(await (await direct(`repos/tester/demo/hooks/${id}`)).text()).toContain("hook-key");
    const { text } = await server.call("repo_list_hooks", repo);
    expect(text + server.questions.at(-1)).not.toMatch(/hook-key|signing-secret/);
  });

  test("refuses the branch .., which would name the repository", async () => {
    const { text } = await server.call("repo_delete_branch", { ...repo, branch: "..", confirm: true });
    expect(text).toMatch(/^\[invalid\] Nothing was sent/);
    expect((await direct("repos/tester/demo")).status).toBe(200);
  });

  test.each(SDKS)("names what it asks about (SDK %s)", async (sdk) => {
    const env = { ...WRITING, GITEA_USERNAME: USER, GITEA_PASSWORD: PASSWORD };
    const declining = await start(env, { elicit: decline }, sdk);
    onTestFinished(() => declining.close());
    const call = (tool: string, args: object) => declining.call(tool, { ...args, confirm: true });
    await call("repo_edit", { ...repo, private: false });
    await call("user_delete_access_token", { username: USER, token: "tests" });
    await call("admin_delete_user", { username: USER });
    expect((await call("repo_delete_branch", { ...repo, branch: "none" })).text).toMatch(/^\[not-found\]/);
    expect(declining.questions).toEqual([
      expect.stringMatching(/^Change the repository "tester\/demo" on Gitea \(127.*Change private: true → false/s),
      expect.stringMatching(/^Delete the access token "tests".*the server's own token/s),
      expect.stringMatching(/^Delete the user "tester".*the server's own account/s),
    ]);
  });

  test("asks before it deletes a repository", async () => {
    const doomed = { ...repo, repo: "doomed", confirm: true };
    await write("create_current_user_repo", { name: doomed.repo });
    const declining = await start(WRITING, { elicit: decline });
    onTestFinished(() => declining.close());
    expect((await declining.call("repo_delete", doomed)).text).toMatch(/^\[declined\]/);
    expect(declining.questions).toEqual([expect.stringContaining("DELETE /api/v1/repos/tester/doomed")]);
    expect((await direct("repos/tester/doomed")).status).toBe(200);

    await server.call("repo_delete", doomed);
    expect((await direct("repos/tester/doomed")).status).toBe(404);
  });
});
