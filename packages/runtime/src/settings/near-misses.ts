import { distance } from "fastest-levenshtein";
import type { Api } from "../contract/api.ts";
import type { Env } from "../contract/extension.ts";
import { listKnownVariables, listSettingVariables, withFileTwin } from "../contract/settings/names.ts";
import { settingInfo, settingsSchema } from "../contract/settings/table.ts";
import { readText } from "./variables.ts";

/** Words that people add to a name, as in `P_MCP_READ_ONLY` and `P_READ_ONLY_MODE`. */
const ADDED_WORD = /^MCP_|_(FILE|PATH|MODE|ENABLED|TOKEN)$/;
/** One edit turns a shorter word into too many others. */
const MIN_TYPO_LENGTH = 4;
const MIN_TWO_TYPOS_LENGTH = 8;

const normalize = (name: string): string =>
  name
    .trim()
    .toUpperCase()
    .replace(/[^A-Z0-9]+/g, "_");
const squeeze = (name: string): string => name.replaceAll("_", "");
const sortLetters = (word: string): string => [...word].sort().join("");

function isOneSlip(typed: string, meant: string): boolean {
  if (meant.length < MIN_TYPO_LENGTH) return typed === meant;
  const edits = distance(typed, meant);
  const isSwap = edits === 2 && sortLetters(typed) === sortLetters(meant);
  return edits <= 1 || isSwap;
}

function isNearEnding(typed: string, meant: string): boolean {
  const [typedLetters, meantLetters] = [squeeze(typed), squeeze(meant)];
  if (squeeze(typed.replace(ADDED_WORD, "")) === meantLetters) return true;
  if (meantLetters.length >= MIN_TWO_TYPOS_LENGTH) return distance(typedLetters, meantLetters) <= 2;
  return isOneSlip(typedLetters, meantLetters);
}

/** Both names are normalized, and so is `allNames`, which holds every variable that is set. */
function isNearMiss(typed: string, meant: string, prefix: string, allNames: readonly string[]): boolean {
  if (squeeze(typed) === squeeze(meant)) return true;
  if (!meant.startsWith(prefix)) return meant.length >= MIN_TWO_TYPOS_LENGTH && isOneSlip(typed, meant);
  const ending = meant.slice(prefix.length);
  if (typed.startsWith(prefix)) return isNearEnding(typed.slice(prefix.length), ending);
  if (!typed.endsWith(`_${ending}`)) return false;

  const typedPrefix = typed.slice(0, -ending.length);
  if (!isOneSlip(squeeze(typedPrefix), squeeze(prefix))) return false;
  const belongsToAnotherServer = allNames.some((name) => name !== typed && name.startsWith(typedPrefix));
  return !belongsToAnotherServer;
}

/** The variables without which a server may do more than its operator meant it to. */
function listRestrictingVariables(api: Api): string[] {
  const restricting: string[] = [];
  for (const [setting, schema] of Object.entries(settingsSchema.shape)) {
    const info = settingInfo.get(schema);
    if (!info?.restricts) continue;
    const variables = listSettingVariables(api, setting);
    restricting.push(...(info.secret ? variables.flatMap(withFileTwin) : variables));
  }
  // Without its URL, a server that has a default sends data and credentials there.
  if (api.server) restricting.push(...listSettingVariables(api, "URL"));
  // Only hand-written code knows what its variables do, so each of them counts.
  restricting.push(...(api.customVariables ?? []));
  for (const [alias, { to, when }] of Object.entries(api.settingAliases ?? {})) {
    // One that is read only beside another has a name that unrelated programs use too.
    if (to && !when && restricting.includes(to)) restricting.push(alias);
  }
  return restricting;
}

/** A problem for each variable that nothing reads and that looks meant to restrict the server. */
export function findNearMisses(api: Api, env: Env): string[] {
  const known = new Set(listKnownVariables(api));
  const restricting = listRestrictingVariables(api);
  const given = Object.keys(env).filter((name) => readText(env, name));
  const allNames = given.map(normalize);
  const problems: string[] = [];
  for (const name of given) {
    if (known.has(name)) continue;
    const typed = normalize(name);
    const [meant] = restricting
      .filter((variable) => isNearMiss(typed, normalize(variable), `${api.envPrefix}_`, allNames))
      .sort((a, b) => distance(typed, a) - distance(typed, b));
    // Where the right name has the same value nothing is lost. On Windows, names that differ in case are one variable.
    if (!meant || readText(env, meant) === readText(env, name)) continue;
    problems.push(`${name} is not read, but looks meant as ${meant}. Rename it or unset it.`);
  }
  return problems;
}
