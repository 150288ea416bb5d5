import {
  type Api,
  listOwnVariables,
  listSettingVariables,
  type SettingAlias,
  settingsSchema,
} from "@opmint/runtime/contract";
import type { AliasEntry } from "../overlay/keys/settings.ts";
import { compact } from "../util/json.ts";
import type { Path } from "../util/problems.ts";
import { recordIfAny } from "../util/values.ts";
import { type Context, checkKnown } from "./context.ts";

type Variables = Pick<Api, "envPrefix" | "rename" | "credentials" | "customVariables">;

function mapEntries<From, To>(
  record: Record<string, From> | undefined,
  convert: (key: string, value: From) => [string, To],
): Record<string, To> | undefined {
  return record && Object.fromEntries(Object.entries(record).map(([key, value]) => convert(key, value)));
}

/** Every value becomes text, and those to match become lower case. */
function normalize({ when, values, implies, ...rest }: AliasEntry): SettingAlias {
  return compact({
    ...rest,
    when: mapEntries(when, (variable, value) => [variable, String(value).toLowerCase()]),
    values: mapEntries(values, (typed, value) => [typed.toLowerCase(), value === null ? null : String(value)]),
    implies: mapEntries(implies, (typed, defaults) => [
      typed.toLowerCase(),
      mapEntries(defaults, (variable, value) => [variable, String(value)]) ?? {},
    ]),
  });
}

function checkAlias(name: string, alias: SettingAlias, api: Variables, { overlay, problems }: Context): void {
  const { to, yieldsTo = [], when = {}, values, format = "{value}", implies = {} } = alias;
  const at = ["settings", "aliases", name];
  const own = listOwnVariables(api);

  function checkVariable(path: Path, variable: string, known = own): void {
    checkKnown(problems, [...at, ...path], "a variable of this server", variable, known);
  }

  function checkValue(path: Path, variable: string, value: string): void {
    const settings = Object.entries(settingsSchema.shape);
    const rule = settings.find(([setting]) => listSettingVariables(api, setting).includes(variable))?.[1];
    const fault = rule?.safeParse(value).error?.issues[0];
    if (fault) problems.overlay([...at, ...path], `${variable} ${fault.message}`);
  }

  if (own.includes(name)) problems.overlay(at, "the server reads this variable already", "Remove the alias.");
  if (!to && !values) problems.overlay(at, "this alias does nothing", "Give it `to` or `values`.");
  if (to) checkVariable([], to);
  for (const rival of yieldsTo) checkVariable(["yieldsTo"], rival);
  const readable = [...own, ...Object.keys(overlay.settings.aliases ?? {})];
  for (const variable of Object.keys(when)) checkVariable(["when"], variable, readable);
  for (const value of Object.values(values ?? {})) {
    if (value === null) continue;
    if (to) checkValue(["values"], to, format.split("{value}").join(value));
    else problems.overlay([...at, "values"], "a value has no variable to go to", "Add `to`, or write `null`.");
  }
  for (const [variable, value] of Object.values(implies).flatMap((defaults) => Object.entries(defaults))) {
    checkVariable(["implies"], variable);
    checkValue(["implies"], variable, value);
  }
}

export function buildSettingAliases(api: Variables, context: Context): Api["settingAliases"] {
  const aliases: [string, SettingAlias][] = [];
  for (const [name, entry] of Object.entries(context.overlay.settings.aliases ?? {})) {
    const alias = typeof entry === "string" ? { to: entry } : normalize(entry);
    checkAlias(name, alias, api, context);
    aliases.push([name, alias]);
  }
  return recordIfAny(aliases);
}
