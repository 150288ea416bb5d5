import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { parse } from "dotenv";
import type { Api } from "../contract/api.ts";
import { SettingsError } from "../contract/settings/error.ts";
import { listSpellings } from "../contract/settings/names.ts";
import { getVariableName, readText } from "../settings/variables.ts";
import { getErrorCode } from "./exit.ts";

const QUOTED_VALUE = /=[ \t]*(?:"(?:\\"|[^"])*"|'[^']*'|`[^`]*`)(?=[ \t]*(?:#.*)?$)/gm;

/** The parser passes over these in silence, and a setting such as READ_ONLY would then not hold. */
function findLineFault(line: string): string | undefined {
  if (/^\s*(#|$)/.test(line)) return undefined;
  const value = /^\s*(?:export\s+)?[\w.-]+\s*(?:=|:\s)(.*)$/.exec(line)?.[1];
  if (value === undefined) return "is not NAME=value";
  if (/^\s*["'`]/.test(value)) return "has a quote that does not close at the end of the value";
  if (/^\s*[“”‘’]/.test(value)) return "has curly quotes; use straight ones";
  if (/^(?:[^#]*[^#\s])?#/.test(value)) return "has a # that would cut its value short; put the value in quotes";
  return undefined;
}

function readEnvFile(path: string, source: string): Record<string, string> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new SettingsError(`${source} must name a file that can be read (${getErrorCode(error)}).`);
  }
  if (!isUtf8(bytes) || bytes.includes(0)) throw new SettingsError(`${source} must name a file saved as UTF-8.`);
  const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
  const lines = text.replace(QUOTED_VALUE, (value) => `=${value.replace(/[^\n]/g, "")}`).split("\n");
  const problems = lines.flatMap((line, index) => {
    const fault = findLineFault(line);
    return fault ? [`Line ${index + 1} of the file in ${source} ${fault}.`] : [];
  });
  if (problems.length) throw new SettingsError(...problems.slice(0, 10));
  return parse(text);
}

/**
 * Adds an env file's variables to the process's own, where libraries read theirs too. A real variable wins unless it is
 * blank. `flagged` is the value of `--env-file`. Gives the path, if there was one.
 */
export function loadEnvFile(api: Api, flagged?: string, env = process.env): string | undefined {
  const variable = getVariableName(api, "ENV_FILE");
  const path = flagged ?? readText(env, variable);
  if (path === undefined) return undefined;
  const unset = Object.entries(readEnvFile(path, flagged === undefined ? variable : "--env-file")).filter(
    ([name]) => !listSpellings(api, name).some((rival) => readText(env, rival)),
  );
  Object.assign(env, Object.fromEntries(unset));
  return path;
}
