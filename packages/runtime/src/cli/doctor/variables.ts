import { distance } from "fastest-levenshtein";
import type { Api } from "../../contract/api.ts";
import type { Env } from "../../contract/extension.ts";
import { listKnownVariables } from "../../contract/settings/names.ts";
import { readText } from "../../settings/variables.ts";
import { nearest } from "../../util/suggest.ts";
import type { Finding } from "./finding.ts";

function reportUnread(status: "warn" | "fail", variable: string, fix: string): Finding {
  return { status, check: variable, message: "This server does not read it.", fix };
}

function checkPrefixed(variable: string, prefix: string, known: readonly string[]): Finding {
  const endings = known.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
  const ending = variable.toUpperCase().slice(prefix.length);
  const meant = nearest(ending, endings);
  if (meant) return reportUnread("fail", variable, `Rename it to ${prefix}${meant}.`);

  // The service itself may read variables with the same prefix.
  const similar = endings.find((other) => ending.endsWith(`_${other}`) || other.endsWith(`_${ending}`));
  const advice = similar ? `Did you mean ${prefix}${similar}? If not, remove it` : "Remove it";
  return reportUnread("warn", variable, `${advice}, unless another program needs it.`);
}

/** Variables that look meant for this server, and that nothing reads. */
export function checkVariables(api: Api, env: Env): Finding[] {
  const prefix = `${api.envPrefix}_`;
  const known = listKnownVariables(api);
  const unread = Object.keys(env).filter((name) => !known.includes(name) && readText(env, name));
  const unset = known.filter((name) => !readText(env, name));

  const findings: Finding[] = [];
  for (const variable of unread) {
    if (variable.toUpperCase().startsWith(prefix)) {
      findings.push(checkPrefixed(variable, prefix, known));
      continue;
    }
    const meant = unset.find((name) => distance(variable.toUpperCase(), name) <= 1);
    if (meant) findings.push(reportUnread("warn", variable, `If it is meant for this server, rename it to ${meant}.`));
  }
  return findings;
}
