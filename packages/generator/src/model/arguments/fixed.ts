import type { Api } from "@opmint/runtime/contract";
import type { ArgumentEntry } from "../../overlay/schema.ts";
import { compact } from "../../util/json.ts";
import type { Path } from "../../util/problems.ts";
import { recordIfAny } from "../../util/values.ts";
import { type Context, checkKnown } from "../context.ts";
import type { Tool } from "../types.ts";
import type { Input } from "./inputs.ts";

/** `fixes` and `rules` take an argument's name or its name on the wire, which for a header has no letter case. */
export function isNamed({ argument, name, in: part }: Input, written: string): boolean {
  if (written === argument || written === name) return true;
  return part === "header" && written.toLowerCase() === name?.toLowerCase();
}

/** The variable that gives an input its value: the one that its entry names, or one that fixes it everywhere. */
export function findFixingVariable(input: Input, entry: ArgumentEntry, at: Path, context: Context): string | undefined {
  const { problems, overlay } = context;
  const custom = overlay.settings.custom ?? {};
  if (!entry.env) {
    return Object.keys(custom).find((name) => custom[name]?.fixes?.some((written) => isNamed(input, written)));
  }
  checkKnown(problems, [...at, "env"], "listed under `settings.custom`", entry.env, Object.keys(custom));
  if (entry.value !== undefined) {
    problems.overlay([...at, "value"], "does not go with `env`", "Give the variable a `default` instead.");
  }
  return entry.env;
}

/** The variables that some tool sends in place of an argument. */
export function collectFixedVariables(tools: readonly Tool[], { overlay, problems }: Context): Api["fixedVariables"] {
  const fixed = tools.flatMap((tool) => (tool.kind === "operation" && tool.route.fixed) || []);
  const used = new Set(fixed.map(({ variable }) => variable));
  const custom = Object.entries(overlay.settings.custom ?? {});
  for (const [name, { fixes }] of custom) {
    if (!fixes || used.has(name)) continue;
    problems.overlay(["settings", "custom", name, "fixes"], "no tool has such an argument", "Correct it or remove it.");
  }
  const sent = custom.filter(([name]) => used.has(name));
  return recordIfAny(
    sent.map(([name, setting]) => [name, compact({ default: setting.default, secret: setting.secret })]),
  );
}
