import type * as z from "zod";
import type { Danger, Raise } from "./dangers.ts";
import type { Auth, Operation, WireInput } from "./operation.ts";

export type Env = Readonly<Record<string, string | undefined>>;

/** A key or token, or a pair: user and password, or an OAuth client's id and secret. */
export type CredentialValue = string | { username: string; password: string };

/** Resolves a host name. It has the shape of Node's `dns.lookup`. */
export type Lookup = (
  hostname: string,
  options: { family?: number | "IPv4" | "IPv6"; hints?: number; all?: boolean },
  callback: (error: Error | null, address: string | { address: string; family: number }[], family?: number) => void,
) => void;

/** Where a call goes, and the only credentials that go there. */
export interface Upstream {
  url: string | undefined;
  /** By the overlay's credential name. */
  credentials: Readonly<Record<string, CredentialValue>>;
  /** The variable that holds this server's credentials, which messages name in place of the overlay's. */
  credentialsFrom?: string;
  /** Resolves the host for every new connection; the address that it gives is the one dialled. */
  lookup?: Lookup;
  followRedirects?: boolean;
}

export interface SendOptions {
  upstream?: Upstream;
  /** Leaves fields at their full length, whatever the overlay's `truncate` says. */
  whole?: boolean;
  /** Takes a reply of JSON lines one redacted value at a time, with no cap on the whole; `data` is then undefined. */
  onItem?: (item: unknown) => void;
  /** With `onItem`, for a stream with no end: it is read until this aborts, however long one attempt may take. */
  until?: AbortSignal;
}

export interface Reply<Data> {
  status: number;
  headers: Readonly<Record<string, string | string[] | undefined>>;
  /** Redacted, and typed from the document but not checked against it. An integer past 2^53 is a bigint. */
  data: Data;
}

/** A reply that is now a file. */
export interface SavedFile {
  /** Relative to the folder for files. */
  path: string;
  bytes: number;
  type: string;
  /** The name that the API gave it. */
  filename?: string;
}

/** A call that has been checked and not sent. */
export interface Plan {
  operation: Operation;
  input: WireInput;
  upstream?: Upstream | undefined;
}

export type TargetId = string | number | bigint;

/** The things that one call of a hand-written tool acts on. */
export interface Selection {
  /** How the question begins: `Delete 12 messages`. It is shown as it is, so it should hold no text from the API. */
  action: string;
  targets: readonly { id: TargetId; name?: string | undefined }[];
  /** What else to know, such as that more may match. The preview, the question and the result all show it. */
  notice?: string | undefined;
}

/** What hand-written code is given for one call. */
export interface Context {
  env: Env;
  /** Aborts when the client cancels or the call's deadline passes. */
  signal: AbortSignal;
  /** When the call must have ended, on the clock of `Date.now()`. */
  deadline: number;
  /** The most bytes of JSON or text that `run` can return without being cut. */
  maxResultBytes: number;
  /** The ids that the tool's `select` gave for the preview or question that this call answers. */
  selected: readonly TargetId[];
  /** Sends an operation with the server's credentials, limits and redaction. It may be no more dangerous than the tool. */
  call<Input extends WireInput, Data>(
    operation: Operation<Input, Data>,
    input: NoInfer<Input>,
    options?: SendOptions,
  ): Promise<Reply<Data>>;
  /** As `call`, but streams the reply into a new file at `path`, in the caller's folder for files. */
  save<Input extends WireInput>(
    operation: Operation<Input>,
    input: NoInfer<Input>,
    path: string,
    options?: Pick<SendOptions, "upstream">,
  ): Promise<SavedFile>;
  /** Describes a call for a preview or a question. */
  plan<Input extends WireInput>(operation: Operation<Input>, input: NoInfer<Input>, options?: SendOptions): Plan;
  /** The URL and headers for a connection that is no request and reply, such as a WebSocket. It counts toward the rate limit. */
  authorize(path: string, auth: Auth): Promise<{ url: string; headers: Record<string, string> }>;
  /** Hides the secrets in what did not come through `call`, such as a WebSocket's frames. Do it before cutting anything. */
  redact<Value>(value: Value): Value;
  progress(done: number, total?: number, message?: string): void;
}

/** The hand-written half of a tool that the overlay declares under `tools`. */
export interface Implementation<Args> {
  /** Runs only after the gate has let the call through. A string is text, a `Blob` a file, and anything else JSON. */
  run(args: Args, context: Context): unknown;
  /** The request, or requests, that a preview or a question shows. Without it they show the arguments. */
  plan?(args: Args, context: Context): Plan | Plan[];
  /** Picks what `run` acts on, before the gate. It may only read. If it picks nothing, `run` is not called. */
  select?(args: Args, context: Context): Promise<Selection>;
  /** Reads the target's name for a question. It may only read, and a `not-found` failure means that nobody is asked. */
  nameTarget?(args: Args, context: Context): Promise<string | undefined>;
  /** A reason to ask the person first that the danger label alone would not give. */
  ask?(args: Args, context: Context): string | undefined;
}

/** The generated half. */
export interface ToolSource<Args> {
  name: string;
  danger: Danger;
  /** Arguments that give a call a higher label. */
  raise?: readonly Raise[];
  warning?: string;
  input: z.core.$ZodType<Args>;
  /** Arguments that previews and logs redact. */
  secretArguments?: readonly string[];
}

export interface CustomTool<Args = unknown> extends ToolSource<Args>, Implementation<Args> {}

export interface Resource {
  name: string;
  /** A URI, or an RFC 6570 template such as `notes://{folder}`. */
  uri: string;
  description: string;
  /** The resource is offered only to callers who are offered this tool. */
  needs?: string;
  /** May only read. A string is returned as text, anything else as JSON. */
  read(variables: Record<string, string>, context: Context): unknown;
}

export interface Prompt {
  name: string;
  description: string;
  arguments?: readonly { name: string; description: string; required?: boolean }[];
  /** The prompt is offered only to callers who are offered this tool. */
  needs?: string;
  text(args: Record<string, string | undefined>): string;
}

/** What an extension derives from the environment at start-up. */
export interface Setup {
  /** Redacted wherever they appear. */
  secrets?: readonly string[];
  hiddenTools?: readonly string[];
  /** Replaces the URL and credentials from the standard settings. */
  upstream?: Upstream;
}

/** One line of `doctor`'s report. It names variables, never their values. */
export type Finding =
  | { status: "ok"; check: string; message: string }
  /** `warn` may be as intended; `fail` is not. */
  | { status: "warn" | "fail"; check: string; message: string; fix: string };

/** The default export of `src/custom/index.ts`. */
export interface Extension {
  /** Throw a `SettingsError` to stop the start. */
  setup?(env: Env): Setup;
  /** More findings for `doctor`, once the API has been reached. It may only read. */
  diagnose?(context: Context): Promise<Finding[]>;
  resources?: readonly Resource[];
  prompts?: readonly Prompt[];
}
