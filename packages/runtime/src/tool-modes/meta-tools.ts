// The tools of `search` mode, for code that must know them without loading the mode.
import { DANGER_RULES } from "../contract/dangers.ts";

export const LOOK_UP_TOOLS: readonly string[] = ["search_tools", "describe_tool"];
export const CALLER_TOOLS: ReadonlySet<string> = new Set(Object.values(DANGER_RULES).map(({ caller }) => caller));
