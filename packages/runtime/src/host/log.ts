import type { Settings } from "../contract/settings/table.ts";

/** Records one event. Callers redact what they pass. */
export type Log = (
  level: Exclude<Settings["LOG_LEVEL"], "off">,
  event: string,
  fields?: Record<string, unknown>,
) => void;
