import type { Settings } from "../contract/settings/table.ts";
import { toJson } from "../util/json.ts";

const LEVELS = ["debug", "info", "warn", "error", "off"] as const;

/** Records one event. Callers redact what they pass. */
export type Log = (
  level: Exclude<Settings["LOG_LEVEL"], "off">,
  event: string,
  fields?: Record<string, unknown>,
) => void;

/** Gives `write` each event from the `lowest` level up, as one line of JSON. */
export function createJsonLog(lowest: Settings["LOG_LEVEL"], write: (line: string) => void): Log {
  return (level, event, fields) => {
    if (LEVELS.indexOf(level) < LEVELS.indexOf(lowest)) return;
    write(toJson({ time: new Date().toISOString(), level, event, ...fields }));
  };
}
