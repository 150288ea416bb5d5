import type { Catalog, ReplyShapes } from "./catalog.ts";
import type { CustomTool } from "./extension.ts";
import type { ErrorHint, Operation } from "./operation.ts";

/** A request that changes nothing, and the statuses that it gets with a good credential. */
export interface Probe {
  method: string;
  path: string;
  status: readonly number[];
}

/** Each `env` lists variables in order of preference. A bearer token is the key `Authorization` with the prefix `Bearer `. */
export type Credential = {
  description?: string;
  /** A value is good when all of these hold. `doctor` and forwarded keys use them. */
  probes?: readonly Probe[];
  /** The default toolsets when no other credential is set. */
  toolsetsAlone?: readonly string[];
} & (
  | { type: "key"; env: readonly string[]; in: "header" | "query" | "cookie"; name: string; prefix?: string }
  | { type: "basic"; username: string; password: string }
  /** A token in `env` is sent as it is; otherwise the client's id and secret are exchanged for one. */
  | {
      type: "oauth2";
      env: readonly string[];
      clientId: string;
      clientSecret: string;
      tokenUrl: string;
      tokenUrlEnv: string;
      scopes: readonly string[];
    }
);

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
  /** The variables that hand-written code reads, so that `doctor` can tell them from misspelt ones. */
  customVariables?: readonly string[];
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
  catalog: Catalog;
  replyShapes: () => Promise<{ default: ReplyShapes }>;
  /** By tool name. A tool's code and schemas load on its first call. */
  tools: Readonly<Record<string, () => Promise<{ default: Operation | CustomTool }>>>;
}
