import { DANGER_RULES } from "@opmint/runtime/contract";
import type { CustomToolEntry, ToolEntry } from "../../overlay/schema.ts";
import { splitWords } from "../names.ts";

const REPLACING_METHODS = ["PUT", "PATCH", "DELETE"];
const ADDING_VERBS = ["add", "append", "create", "new", "publish", "send"];
const REPLACING_VERBS = ["edit", "modify", "overwrite", "replace", "set", "update", "upsert"];

/**
 * Whether a `routine` or `write` tool may change what exists. Clients take the opposite as a promise that the tool
 * only adds, so a `write` counts as overwriting unless its name says that it adds.
 */
export function mayOverwrite(name: string, entry: ToolEntry | CustomToolEntry, method = ""): boolean {
  const rule = DANGER_RULES[entry.danger];
  if (rule.readOnlyHint || rule.destructiveHint) return false;
  if (entry.overwrites !== undefined) return entry.overwrites;
  if (REPLACING_METHODS.includes(method) || "keep" in entry) return true;
  const words = splitWords(name);
  if (words.some((word) => REPLACING_VERBS.includes(word))) return true;
  return entry.danger === "write" && !words.some((word) => ADDING_VERBS.includes(word));
}
