import { appendFileSync, openSync } from "node:fs";
import { SettingsError } from "../contract/settings/error.ts";
import type { Settings } from "../contract/settings/table.ts";
import { getVariableName, type Naming } from "../settings/variables.ts";
import { toJson } from "../util/json.ts";

const LEVELS = ["debug", "info", "warn", "error", "off"] as const;

/** Writes one JSON line. Callers redact what they pass. */
export type Log = (
  level: Exclude<Settings["LOG_LEVEL"], "off">,
  event: string,
  fields?: Record<string, unknown>,
) => void;

function ignore(): void {}

function openLogFile(naming: Naming, path: string): number {
  try {
    return openSync(path, "a", 0o600);
  } catch {
    throw new SettingsError(`${getVariableName(naming, "LOG_FILE")} must name a file that can be written.`);
  }
}

export function createLog(naming: Naming, { LOG_LEVEL, LOG_FILE }: Settings): Log {
  const file = LOG_FILE ? openLogFile(naming, LOG_FILE) : undefined;
  return (level, event, fields) => {
    if (LEVELS.indexOf(level) < LEVELS.indexOf(LOG_LEVEL)) return;
    const line = `${toJson({ time: new Date().toISOString(), level, event, ...fields })}\n`;
    // Unheard, the error of a closed pipe would end the process.
    if (!process.stderr.listeners("error").includes(ignore)) process.stderr.on("error", ignore);
    process.stderr.write(line);
    try {
      if (file !== undefined) appendFileSync(file, line);
    } catch {
      // A full disk must not turn a finished write into a failed call; stderr has the line.
    }
  };
}
