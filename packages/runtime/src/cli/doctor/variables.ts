import { distance } from "fastest-levenshtein";
import type { Api } from "../../contract/api.ts";
import type { Env } from "../../contract/extension.ts";
import { listKnownVariables } from "../../contract/settings/names.ts";
import { readText } from "../../settings/variables.ts";
import { nearest } from "../../util/suggest.ts";
import type { Finding } from "./finding.ts";

/** Variables that look meant for this server, and that nothing reads. */
export function checkVariables(api: Api, env: Env): Finding[] {
  const prefix = `${api.envPrefix}_`;
  const known = listKnownVariables(api);
  const endings = known.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
  return Object.keys(env).flatMap((name): Finding[] => {
    if (known.includes(name) || !readText(env, name)) return [];
    const finding = { check: name, message: "This server does not read it." };
    const upper = name.toUpperCase();
    if (!upper.startsWith(prefix)) {
      const meant = known.find((variable) => !readText(env, variable) && distance(upper, variable) <= 1);
      return meant
        ? [{ status: "warn", ...finding, fix: `If it is meant for this server, rename it to ${meant}.` }]
        : [];
    }
    const ending = upper.slice(prefix.length);
    const misspelt = nearest(ending, endings);
    if (misspelt) return [{ status: "fail", ...finding, fix: `Rename it to ${prefix}${misspelt}.` }];
    // The service itself may read variables with the same prefix.
    const similar = endings.find((other) => ending.endsWith(`_${other}`) || other.endsWith(`_${ending}`));
    const fix = similar ? `Did you mean ${prefix}${similar}? If not, remove it` : "Remove it";
    return [{ status: "warn", ...finding, fix: `${fix}, unless another program needs it.` }];
  });
}
