/** From most to least serious, each with the semver step that it takes. */
export const STEPS = { breaking: "major", additive: "minor", cosmetic: "patch" } as const;
export type Level = keyof typeof STEPS;
export type Step = (typeof STEPS)[Level] | "none";

/** Breaking: a call or a set-up that worked may now fail, or something that was guarded no longer is. */
export const RULES = {
  "tool-added": { level: "additive", text: "new tool" },
  "tool-removed": { level: "breaking", text: "tool removed" },
  "tool-renamed": { level: "breaking", text: "tool renamed" },
  "toolset-changed": { level: "breaking", text: "moved to another toolset" },
  "route-changed": { level: "breaking", text: "calls another route" },
  "operation-unlisted": { level: "additive", text: "new operation, not exposed until the overlay lists it" },
  "operation-renamed": { level: "cosmetic", text: "operationId renamed; the tool keeps its name" },
  "argument-added": { level: "additive", text: "new optional argument" },
  "argument-added-required": { level: "breaking", text: "new required argument" },
  "argument-removed": { level: "breaking", text: "argument removed" },
  "argument-required": { level: "breaking", text: "argument now required" },
  "argument-optional": { level: "additive", text: "argument now optional" },
  "argument-retyped": { level: "breaking", text: "argument retyped" },
  "argument-narrowed": { level: "breaking", text: "argument narrowed" },
  "argument-widened": { level: "additive", text: "argument widened" },
  "reply-field-added": { level: "additive", text: "new reply field, which the model will see" },
  "reply-field-removed": { level: "breaking", text: "reply field removed" },
  "reply-field-retyped": { level: "breaking", text: "reply field retyped" },
  "danger-raised": { level: "breaking", text: "danger raised" },
  "danger-lowered": { level: "breaking", text: "danger lowered, so it is guarded less" },
  "credential-required": { level: "breaking", text: "now needs a credential" },
  "credential-removed": { level: "breaking", text: "credential no longer accepted" },
  "credential-added": { level: "additive", text: "credential now accepted" },
  "credential-waived": { level: "additive", text: "no longer needs a credential" },
  "credential-reordered": { level: "cosmetic", text: "credentials preferred in another order" },
  "redaction-added": { level: "additive", text: "now redacted" },
  "redaction-removed": { level: "breaking", text: "no longer redacted" },
  "reveal-added": { level: "breaking", text: "now shows a secret once" },
  "reveal-removed": { level: "breaking", text: "no longer shows a secret" },
  "secret-unclassified": { level: "additive", text: "new secret-looking field" },
  "variable-added": { level: "additive", text: "new variable" },
  "variable-removed": { level: "breaking", text: "variable no longer read" },
  "default-changed": { level: "breaking", text: "default setting changed" },
  "description-changed": { level: "cosmetic", text: "description changed" },
  "description-stale": { level: "cosmetic", text: "its description still names a removed argument" },
  "request-changed": { level: "cosmetic", text: "request written differently" },
} as const satisfies Record<string, { level: Level; text: string }>;

export type RuleId = keyof typeof RULES;

export interface Change {
  rule: RuleId;
  level: Level;
  /** A tool's name, an operation's key, a field, or `server`. */
  subject: string;
  /** The argument, with the way into it, such as `filter.tags[]`. */
  argument?: string;
  /** One line, without the subject. */
  message: string;
}

export function createChange(rule: RuleId, subject: string, detail?: string, argument?: string): Change {
  const { level, text } = RULES[rule];
  let line: string = text;
  if (argument) line += `: ${argument}`;
  if (detail) line += ` (${detail})`;
  const message = line.replace(/\s+/g, " ");
  return argument ? { rule, level, subject, argument, message } : { rule, level, subject, message };
}

export const LEVELS: readonly Level[] = ["breaking", "additive", "cosmetic"];

export function findRequiredStep(changes: readonly Change[]): Step {
  const level = LEVELS.find((level) => changes.some((change) => change.level === level));
  return level ? STEPS[level] : "none";
}
