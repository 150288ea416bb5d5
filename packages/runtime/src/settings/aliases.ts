/** Turns another program's variables into this server's own, so that a configuration written for it works here. */
import type { Api, SettingAlias } from "../contract/api.ts";
import type { Env } from "../contract/extension.ts";
import { listSpellings } from "../contract/settings/names.ts";
import { flag } from "../contract/settings/values.ts";
import { readText } from "./variables.ts";

export interface Resolved {
  /** The environment, with what the aliases give. */
  env: Env;
  /** By the server's own variable: the alias that gave it. */
  origins: Map<string, string>;
  problems: string[];
}

/** Letter case is ignored, and `true` and `false` have their usual other spellings. */
function matches(typed: string, listed: string): boolean {
  return typed.toLowerCase() === listed || flag.safeParse(typed).data?.toString() === listed;
}

function lookUp<Value>(table: Readonly<Record<string, Value>>, typed: string): Value | undefined {
  return Object.entries(table).find(([listed]) => matches(typed, listed))?.[1];
}

function isSet(api: Api, env: Env, variable: string): boolean {
  return listSpellings(api, variable).some((spelling) => readText(env, spelling));
}

function meetsConditions(env: Env, { when = {} }: SettingAlias): boolean {
  return Object.entries(when).every(([variable, wanted]) => matches(readText(env, variable) ?? "", wanted));
}

function isInForce(api: Api, env: Env, alias: SettingAlias): boolean {
  const { to, yieldsTo = [] } = alias;
  const rivals = to ? [to, ...yieldsTo] : yieldsTo;
  return !rivals.some((rival) => isSet(api, env, rival)) && meetsConditions(env, alias);
}

/** The aliases that can give a variable under these settings. */
export function listAliases(api: Api, env: Env, variable: string): string[] {
  const aliases = Object.entries(api.settingAliases ?? {});
  return aliases.filter(([, alias]) => alias.to === variable && meetsConditions(env, alias)).map(([name]) => name);
}

function describeRefusal(name: string, { values = {}, hint }: SettingAlias): string {
  const choices = Object.keys(values);
  const rule = choices.length > 1 ? `one of ${choices.join(", ")}` : (choices[0] ?? "unset");
  return [`${name} must be ${rule} for this server.`, hint].filter(Boolean).join(" ");
}

export function resolveAliases(api: Api, given: Env): Resolved {
  const resolved: Resolved = { env: given, origins: new Map(), problems: [] };
  const implied: { variable: string; value: string; origin: string }[] = [];

  function give(variable: string, value: string, origin: string): void {
    resolved.env = { ...resolved.env, [variable]: value };
    resolved.origins.set(variable, origin);
  }

  for (const [name, alias] of Object.entries(api.settingAliases ?? {})) {
    const typed = readText(given, name);
    if (!typed || !isInForce(api, resolved.env, alias)) continue;
    // As it was given, since a password may begin or end with a space.
    const value = alias.values ? lookUp(alias.values, typed) : given[name];
    if (value === undefined) {
      resolved.problems.push(describeRefusal(name, alias));
      continue;
    }
    if (alias.to && value !== null) give(alias.to, alias.format?.split("{value}").join(value.trim()) ?? value, name);
    for (const [variable, fallback] of Object.entries(lookUp(alias.implies ?? {}, typed) ?? {})) {
      implied.push({ variable, value: fallback, origin: name });
    }
  }
  for (const { variable, value, origin } of implied) {
    if (!isSet(api, resolved.env, variable)) give(variable, value, origin);
  }
  return resolved;
}

/** A problem begins with its variable's name. This puts the name that the operator wrote in its place. */
export function nameOrigin(problem: string, origins: ReadonlyMap<string, string>): string {
  return problem.replace(/^\w+/, (variable) => origins.get(variable) ?? variable);
}
