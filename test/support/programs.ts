import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import getPort from "get-port";
import which from "which";

/** The program that `variable` names, else `command` on the PATH. When there is neither, it says so. */
export function findProgram(variable: string, command: string): string | undefined {
  const named = process.env[variable];
  // A variable that names nothing is a mistake, not a reason to skip.
  if (named) return which.sync(named);
  const found = which.sync(command, { nothrow: true });
  if (!found) console.warn(`Skipping the tests that need ${command}: set ${variable} or put it on the PATH.`);
  return found ?? undefined;
}

export function freePort(): Promise<number> {
  return getPort({ host: "127.0.0.1" });
}

export interface StartOptions {
  /** The whole environment, apart from PATH. */
  env?: Record<string, string | undefined>;
  cwd?: string;
  /** A URL that answers with a success once the program is ready, or text that it prints then. */
  ready: string | RegExp;
}

export interface Program {
  pid: number | undefined;
  /** All that it has written to stdout and stderr. */
  output(): string;
  /** Resolves to the exit code, or to null when a signal ended it. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

const START_MS = 120_000;
const STOP_MS = 15_000;

function answers(url: string): Promise<boolean> {
  return fetch(url, { signal: AbortSignal.timeout(2000) }).then(
    (response) => response.ok,
    () => false,
  );
}

/** Starts a program and waits until it is ready. If it ends first, the error holds its output. */
export async function startProgram(command: string, args: string[], options: StartOptions): Promise<Program> {
  const { env, cwd, ready } = options;
  const child = spawn(command, args, {
    cwd,
    env: { PATH: process.env.PATH, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  await once(child, "spawn");
  const closed = once(child, "close");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      output += text;
    });
  }

  async function stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
    child.kill(signal);
    const force = setTimeout(() => child.kill("SIGKILL"), STOP_MS);
    await closed;
    clearTimeout(force);
    return child.exitCode;
  }

  const deadline = Date.now() + START_MS;
  while (!(typeof ready === "string" ? await answers(ready) : ready.test(output))) {
    if (child.exitCode !== null || child.signalCode !== null || Date.now() > deadline) {
      await stop();
      throw new Error(`${command} did not become ready:\n${output}`);
    }
    await sleep(50);
  }
  return { pid: child.pid, output: () => output, stop };
}
