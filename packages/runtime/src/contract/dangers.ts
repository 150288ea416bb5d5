/** From least to most guarded. */
export const DANGERS = ["read", "routine", "write", "destructive", "credential"] as const;
export type Danger = (typeof DANGERS)[number];

/** The tools that run an operation in `search` mode, from least to most guarded. */
export type CallerTool = "call_read_tool" | "call_write_tool" | "call_destructive_tool";

export interface DangerRule {
  /** What `ALLOW_WRITES` must be for the call to run. */
  allowWrites: "anything" | "not false" | "true";
  /** The call is a preview until it is made with `confirm: true`. */
  needsConfirm: boolean;
  /** The person is asked first. */
  needsConsent: boolean;
  readOnlyHint: boolean;
  /** A milder tool also gets this hint if it overwrites. */
  destructiveHint: boolean;
  caller: CallerTool;
}

/** What each label means. The gate, the listings and the generator all read it here. */
export const DANGER_RULES: Readonly<Record<Danger, DangerRule>> = {
  read: {
    allowWrites: "anything",
    needsConfirm: false,
    needsConsent: false,
    readOnlyHint: true,
    destructiveHint: false,
    caller: "call_read_tool",
  },
  routine: {
    allowWrites: "not false",
    needsConfirm: false,
    needsConsent: false,
    readOnlyHint: false,
    destructiveHint: false,
    caller: "call_write_tool",
  },
  write: {
    allowWrites: "true",
    needsConfirm: true,
    needsConsent: false,
    readOnlyHint: false,
    destructiveHint: false,
    caller: "call_write_tool",
  },
  destructive: {
    allowWrites: "true",
    needsConfirm: true,
    needsConsent: true,
    readOnlyHint: false,
    destructiveHint: true,
    caller: "call_destructive_tool",
  },
  credential: {
    allowWrites: "true",
    needsConfirm: true,
    needsConsent: true,
    readOnlyHint: false,
    destructiveHint: true,
    caller: "call_destructive_tool",
  },
};

/** A call that gives this argument has a higher label than its tool. */
export interface Raise {
  argument: string;
  danger: Danger;
  /** Added to the tool's own warning for such a call. */
  warning?: string;
}

/** A tool or an operation, as far as its label goes. */
export interface Labelled {
  danger: Danger;
  warning?: string | undefined;
  raise?: readonly Raise[] | undefined;
}

export function isMoreDangerous(danger: Danger, than: Danger): boolean {
  return DANGERS.indexOf(danger) > DANGERS.indexOf(than);
}

/** Every label that a call of the tool can have. */
export function listDangers({ danger, raise = [] }: Labelled): Danger[] {
  return [danger, ...raise.map((rule) => rule.danger)];
}

/** The highest label that a call of any of these tools can have. */
export function findHighestDanger(...tools: readonly Labelled[]): Danger {
  const possible = new Set(tools.flatMap(listDangers));
  return DANGERS.findLast((danger) => possible.has(danger)) ?? "read";
}

/** The tool as one call sees it: with the label and the warnings that the given arguments bring. */
export function raiseDanger<Tool extends Labelled>(tool: Tool, isGiven: (argument: string) => boolean): Tool {
  const applying = tool.raise?.filter((rule) => isGiven(rule.argument));
  if (!applying?.length) return tool;
  const warnings = new Set([tool, ...applying].flatMap(({ warning }) => warning ?? []));
  return {
    ...tool,
    danger: findHighestDanger({ danger: tool.danger }, ...applying),
    warning: [...warnings].join(" ") || undefined,
    raise: tool.raise?.filter((rule) => !applying.includes(rule)),
  };
}
