import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** Runs a command of a built server with only these variables. Gives its exit code and all that it printed. */
export async function runCommand(bin: string, env: Record<string, string>, ...words: string[]) {
  const running = promisify(execFile)(process.execPath, [bin, ...words], { env });
  const { code = 0, stdout, stderr } = await running.catch((error) => error);
  return { code, text: stdout + stderr };
}
