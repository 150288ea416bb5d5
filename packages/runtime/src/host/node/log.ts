import { appendFileSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import type { Api } from "../../contract/api.ts";
import { SettingsError } from "../../contract/settings/error.ts";
import type { Settings } from "../../contract/settings/table.ts";
import { createJsonLog, type Log } from "../log.ts";

function ignore(): void {}

function openLogFile({ name, envPrefix }: Api, path: string): number {
  const isFolder = path.endsWith("/");
  try {
    if (isFolder) mkdirSync(path, { recursive: true });
    return openSync(isFolder ? join(path, `${name}-mcp.log`) : path, "a", 0o600);
  } catch {
    throw new SettingsError(`${envPrefix}_LOG_FILE must name a file that can be written.`);
  }
}

function writeToStderr(line: string): void {
  // Without a listener, the error of a closed pipe would end the process.
  if (!process.stderr.listeners("error").includes(ignore)) process.stderr.on("error", ignore);
  process.stderr.write(line);
}

function writeToFile(file: number, line: string): void {
  try {
    appendFileSync(file, line);
  } catch {
    // A full disk must not turn a finished write into a failed call; stderr has the line.
  }
}

/** Writes each event as a JSON line to stderr, and to the log file if one is set. */
export function createLog(api: Api, { LOG_LEVEL, LOG_FILE }: Settings): Log {
  const file = LOG_FILE ? openLogFile(api, LOG_FILE) : undefined;
  return createJsonLog(LOG_LEVEL, (line) => {
    writeToStderr(`${line}\n`);
    if (file !== undefined) writeToFile(file, `${line}\n`);
  });
}
