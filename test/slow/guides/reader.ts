// Follows a page of the manual as its reader would: each `sh` block runs in bash, in one continuing shell session.
// A `text` block after an `sh` block is output that it must print. A line that ends in `# exits with N` must do that.
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished } from "vitest";
import { root } from "../../../scripts/workspace.mjs";
import { parsePage } from "../../support/markdown.ts";
import { userEnv } from "../../support/packaging.ts";
import { startProgram } from "../../support/programs.ts";

/** What the first two guides set up, and the others take for granted. */
export const ALIASES = `alias opmint="node ${root}/packages/generator/bin/opmint.js"
alias gotify-mcp="node ${root}/packages/gotify-mcp/dist/main.js"`;

/** The tester's own settings must not lead a command to their real Gotify. */
export const READER_ENV = Object.fromEntries(
  Object.entries(userEnv).filter(([name]) => !/^(GOTIFY|GITEA|SHOP|NOTES)_/.test(name)),
);

/** The page gives this as the server's public name, which nothing connects to. */
const PUBLIC_NAME = "mcp.example.com";

function listBlocks(page: string, values: Record<string, string>) {
  const fences = parsePage(join(root, page)).filter(({ type }) => type === "fence");
  return fences.map(({ info, content }) => {
    let text = content;
    for (const [example, real] of Object.entries(values)) text = text.replaceAll(example, real);
    return { language: info, text };
  });
}

function toScript(block: string): string {
  const hosts = Array.from(block.matchAll(/https?:\/\/([\w.-]+)/g), ([, host]) => host);
  const outside = hosts.filter((host) => host !== "127.0.0.1" && host !== PUBLIC_NAME);
  expect(outside, "Each example address needs a loopback server in its place").toEqual([]);
  return block.replace(/^(.+?) +# exits with (\d+)$/gm, "code=0; $1 || code=$?; test $code = $2");
}

/** `values` replace the page's example addresses and tokens. The session starts in a folder that looks like a clone. */
export function openGuide(page: string, values: Record<string, string> = {}) {
  const home = mkdtempSync(join(tmpdir(), "opmint-guide-"));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const cwd = join(home, "opmint");
  mkdirSync(cwd);
  symlinkSync(join(root, "packages"), join(cwd, "packages"));

  const session = join(home, "session.sh");
  writeFileSync(session, "");
  const resume = `set -eo pipefail; shopt -s expand_aliases; source ${session}`;
  const save = `{ export -p; alias -p; printf 'cd %q\\n' "$PWD"; } > ${session}`;
  const env = { ...READER_ENV, XDG_CONFIG_HOME: join(home, "config"), BROWSER: "false" };

  const blocks = listBlocks(page, values);
  const unrun = new Set(blocks.filter(({ language }) => language === "sh"));

  function take(words: string) {
    const block = [...unrun].find(({ text }) => text.includes(words));
    if (!block) throw new Error(`${page} has no further commands with: ${words}`);
    unrun.delete(block);
    return block;
  }

  /** Runs commands that are not on the page, and gives all that they print. */
  async function shell(script: string): Promise<string> {
    const args = ["-c", `exec 2>&1; ${resume}\n${script}\n${save}`];
    const { stdout } = await promisify(execFile)("bash", args, { cwd, env, maxBuffer: 2 ** 26 }).catch((error) => {
      throw new Error(`These commands failed:\n${script}\n${error.stdout}`);
    });
    return stdout;
  }

  return {
    home,
    cwd,
    shell,

    /** Runs the first block not yet run that holds these words, and checks its output against the page. */
    async run(words: string): Promise<string> {
      const block = take(words);
      const output = await shell(toScript(block.text));
      const next = blocks[blocks.indexOf(block) + 1];
      if (next?.language === "text") expect(output).toContain(next.text.trimEnd());
      return output;
    },

    /** Starts a block that is one `http` command, and waits until it listens. */
    async serve(words: string) {
      const script = `${resume}\ntrap 'kill $!; wait' TERM\n${toScript(take(words).text).trimEnd()} &\nwait`;
      const server = await startProgram("bash", ["-c", script], { cwd, env, ready: /"listening"/ });
      onTestFinished(async () => void (await server.stop()));
      return server;
    },

    /** The text of the first block in this language that holds these words. */
    read(language: string, words = ""): string {
      const block = blocks.find((each) => each.language === language && each.text.includes(words));
      if (!block) throw new Error(`${page} has no ${language} block with: ${words}`);
      return block.text;
    },

    expectAllRun: () => expect([...unrun]).toEqual([]),
  };
}
