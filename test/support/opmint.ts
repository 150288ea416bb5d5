import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";

const BIN = join(import.meta.dirname, "../../packages/generator/bin/opmint.js");

/** Runs the built generator in a folder and gives all that it printed. A failure's message holds the same. */
export async function opmint(cwd: string, ...args: string[]): Promise<string> {
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [BIN, ...args], {
    cwd,
    maxBuffer: 2 ** 26,
  }).catch((error) => {
    throw new Error(`opmint ${args.join(" ")} failed:\n${error.stdout}${error.stderr}`);
  });
  return stdout + stderr;
}
