import type { Aliases } from "./aliases.ts";
import type { Catalog, ReplyShapes, ReplyTypes } from "./catalog.ts";
import type { Credential } from "./credentials.ts";
import type { CustomTool } from "./extension.ts";
import type { Reason } from "./failure.ts";
import type { ErrorHint, Operation } from "./operation.ts";

export type * from "./aliases.ts";
export * from "./credentials.ts";

/** Another program's variable, which stands in for one of this server's. Values to match are in lower case. */
export interface SettingAlias {
  /** The variable that it gives, unless that one is set. */
  to?: string | undefined;
  /** More variables that win over it. */
  yieldsTo?: readonly string[] | undefined;
  /** It is read only while these variables have these values. */
  when?: Readonly<Record<string, string>> | undefined;
  /** What each value becomes; `null` gives nothing. Any other value stops the start. */
  values?: Readonly<Record<string, string | null>> | undefined;
  /** Text in which `{value}` stands for the value. */
  format?: string | undefined;
  /** By value: defaults for other variables. */
  implies?: Readonly<Record<string, Readonly<Record<string, string>>>> | undefined;
  /** Added to the refusal of a value. */
  hint?: string | undefined;
}

/** The generated description of one API: the default export of `src/generated/index.ts`. */
export interface Api {
  /** The overlay's name, such as `petstore`. */
  name: string;
  title: string;
  version: string;
  envPrefix: string;
  instructions?: string;
  /** The document's server, if the overlay allows it. */
  server?: string;
  /** By a setting's name without the prefix, as it would be typed: `{ PER_MINUTE: "30" }`. */
  defaults?: Readonly<Record<string, string>>;
  /** By a setting's name without the prefix: the variable that is read first. */
  rename?: Readonly<Record<string, string>>;
  /** By the other program's variable. Of two that give the same variable, the first wins. */
  settingAliases?: Readonly<Record<string, SettingAlias>>;
  /** The variables that hand-written code reads, so that they can be told from misspelt ones. */
  customVariables?: readonly string[];
  /** Those of them that are sent in place of an argument. */
  fixedVariables?: Readonly<Record<string, { default?: string; secret?: boolean }>>;
  credentials: Readonly<Record<string, Credential>>;
  /** What a caller's own key stands for under `forward` authentication, and the tools it gets; all unless given. */
  forward?: { credential: string; tools?: readonly string[] };
  /** Each toolset's description. */
  toolsets: Readonly<Record<string, string>>;
  /** Field names that are secret in every request and reply, declared or not. */
  secretFields?: readonly string[];
  /** Regular expressions for secrets inside any text. With a group, only the first group is redacted. */
  secretText?: readonly string[];
  errors?: readonly ErrorHint[];
  /** Another program's names for failures. The first that fits is given too. */
  reasonCodes?: Readonly<Record<string, { reasons: readonly Reason[]; contains?: readonly string[] }>>;
  aliases?: Aliases;
  catalog: Catalog;
  replyShapes: () => Promise<{ default: ReplyShapes }>;
  replyTypes?: () => Promise<{ default: ReplyTypes }>;
  /** By tool name. A tool's code and schemas load on its first call. */
  tools: Readonly<Record<string, () => Promise<{ default: Operation | CustomTool }>>>;
}
