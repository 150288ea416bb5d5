import type { Client, ClientOptions } from "openapi-fetch";
import type * as z from "zod";
import type { FieldPath, FieldPattern } from "../util/paths.ts";
import type { Danger, Raise } from "./dangers.ts";
import type { Target } from "./target.ts";

export type { FieldPath, FieldPattern };

/** Alternatives in order of preference. Each names the credentials that are sent together. */
export type Auth = readonly (readonly string[])[];

/** A call's values under their names on the wire. */
export interface WireInput {
  path?: Record<string, unknown>;
  query?: Record<string, unknown>;
  header?: Record<string, unknown>;
  cookie?: Record<string, unknown>;
  body?: unknown;
  /** `username` and `password` from the caller, sent as basic auth in place of any configured credential. */
  basic?: Record<string, unknown>;
}

export type Location = keyof WireInput;

/** A place in a `WireInput`: `["query", "filter[name]"]`, `["body"]` or `["body", "extras", "url"]`. */
export type Place = readonly [Location, ...string[]];

/** How one value is written. Left out, each field has OpenAPI's default for its location. */
export interface Encoding {
  style?:
    | "simple"
    | "label"
    | "matrix"
    | "form"
    | "cookie"
    | "spaceDelimited"
    | "pipeDelimited"
    | "tabDelimited"
    | "deepObject";
  explode?: boolean;
  allowReserved?: boolean;
  /** A path value keeps its slashes, and so spans segments. */
  slashes?: boolean;
  /** A path value may be empty. */
  empty?: boolean;
  /** A parameter's `content` type, or a form field's `contentType`. */
  contentType?: string;
}

/** How a value is written as XML. Left out, it is an element named after its property, and a list has no wrapper. */
export interface XmlNode {
  name?: string;
  namespace?: string;
  /** `attribute`, `text`, `cdata`, or `element` for a wrapped list. */
  node?: string;
  /** An index into the layout's `contents`. */
  content?: number;
}

/** What a list or an object holds. Properties are written in this order. */
export interface XmlContent {
  items?: XmlNode;
  properties?: Readonly<Record<string, XmlNode>>;
}

export interface XmlLayout {
  root: XmlNode;
  contents: readonly XmlContent[];
}

export interface Body {
  /** `text` is a string and `bytes` a file; both are sent as they are. */
  format: "json" | "form" | "multipart" | "text" | "bytes";
  contentType: string;
  /** With none of its arguments given, a required object body is sent as `{}`. */
  required?: boolean;
  /** By field, for forms and multipart. */
  encoding?: Readonly<Record<string, Encoding>>;
  /** For text: a list is written as one JSON value a line. */
  lines?: boolean;
  /** For text: how an object is written as XML. */
  xml?: XmlLayout;
  /** An unknown argument is a further property of the body, unless it has one of these names. */
  open?: { except: readonly string[] };
  /** For JSON: a list is sent with this type instead, as a JSON Patch is. */
  listType?: string;
  /** For multipart: a call with no file goes as JSON of this type, if it has only these fields and all that are required. */
  withoutFiles?: { contentType: string; fields: readonly string[]; required?: readonly string[] };
  /** For multipart: the body is a list with an item for each part, and these are the parts' encodings. */
  positions?: { first: readonly Encoding[]; rest: Encoding };
}

export interface ErrorHint {
  status?: number;
  /** Text that the upstream's reply holds, in any letter case. */
  contains?: string;
  hint: string;
  /** For a status that comes with no `Retry-After`: a read is tried only once more, after this wait. */
  waitSeconds?: number;
}

/** A `Link` header and `X-Total-Count` are followed without being declared. */
export interface Paging {
  by: "cursor" | "page" | "offset" | "link";
  /** The argument that selects the page. Only paging by link has none. */
  arg?: string;
  /** The object argument that holds `arg` and `size`, where they are no arguments themselves. */
  within?: string;
  /** The argument that sets the page's size. */
  size?: string;
  /** The first page's number, 1 unless given; or its offset, 0 unless given. */
  first?: number;
  /** The list in the reply; its largest list unless given. */
  items?: FieldPath;
  /** The next cursor or link in the reply. Without it, the last item's `itemCursor` serves. */
  from?: FieldPath;
  /** The reply header, in lower case, that holds the next cursor. */
  header?: string;
  /** There are more pages while this field of the reply is set. */
  while?: FieldPath;
  /** The field of an item that continues the list after that item. */
  itemCursor?: FieldPath;
  total?: FieldPath;
}

/** For an update that resets what it is not given: the current values are read first and sent along. */
export interface Keep {
  /** A read. It gets this call's path values. */
  from: Operation;
  /** When that read gives a list: the field that equals the path value of the same name. */
  match?: string;
  /** Body properties. The caller may leave them out even where the API requires them. */
  fields: readonly string[];
}

export type LoadOperation = () => Promise<{ default: Operation }>;

/** An argument that is no plain value on the wire. */
export type SpecialArgument =
  /** Sent at `to`. With `whenTrue`, `true` sends that value and `false` nothing. */
  | { schema: z.core.$ZodType; to: Place; whenTrue?: unknown }
  /** Not sent: keeps the reply's items whose field holds the text, in any letter case. */
  | { schema: z.core.$ZodType; filter: FieldPath };

/** All that the runtime knows about an operation, apart from its input schema and its typed call. */
export interface Route {
  name: string;
  /** Upper case. */
  method: string;
  path: string;
  /** The path as the document and `send` write it, where that is no plain template. */
  pathKey?: string;
  danger: Danger;
  /** Arguments that give a call a higher label. */
  raise?: readonly Raise[];
  warning?: string;
  /** This operation's own server in the document, where it differs from the API's. */
  server?: string;
  /** More specific paths with the same method. A call that would reach one of them is refused. */
  shadowedBy?: readonly string[];
  auth?: Auth;
  /** A write that is known to fail without one of them, so nobody is asked about it then. */
  needsCredential?: boolean;
  /** By argument: the credentials to use instead when that argument is given. */
  authWith?: Readonly<Record<string, Auth>>;
  /** Where each flat argument goes. */
  arguments?: Readonly<Record<string, Place>>;
  /** Names that arguments had in an earlier release, and what each is called now. */
  aliases?: Readonly<Record<string, string>>;
  special?: Readonly<Record<string, SpecialArgument>>;
  /** Values that are always sent. With `variable`, the operator gives the value. */
  fixed?: readonly { to: Place; value?: unknown; variable?: string }[];
  /** Required parameters with one possible value, which is sent when the caller leaves them out. */
  implied?: readonly { to: Place; value: unknown }[];
  /** Optional arguments, such as dates, for which `""` means unused although their schema takes it. */
  neverEmpty?: readonly string[];
  /** By location and wire name, for the parameters that do not use the defaults. */
  encoding?: { readonly [In in "path" | "query" | "header" | "cookie"]?: Readonly<Record<string, Encoding>> };
  /** The one query value is the whole query string, written as a body of this kind would be. */
  querystring?: Body;
  body?: Body;
  /** The `Accept` header; left out, JSON is preferred and anything is accepted. */
  accept?: string;
  keep?: Keep;
  /** How a question begins: `Delete the book`. `{argument}` stands for that argument's value. */
  action?: string;
  target?: Target<LoadOperation>;
  /** Redacted in the parameters, the body and the reply. */
  secrets?: readonly FieldPattern[];
  /** Regular expressions for secrets inside this operation's text. With a group, only the first group is redacted. */
  secretText?: readonly string[];
  /** Secrets that this operation mints and that its result shows. Lists are transparent. */
  reveal?: readonly FieldPath[];
  /** A cookie of the reply that holds a minted secret. The result shows it as `token`. */
  revealCookie?: string;
  truncate?: readonly { field: FieldPattern; length: number }[];
  paging?: Paging;
  /** The reply headers that a result shows beside those that it always does, in lower case. */
  replyHeaders?: readonly string[];
  /** A 2xx reply whose field has one of these values is a failure. */
  failsWhen?: { field: FieldPath; is: readonly unknown[] };
  errors?: readonly ErrorHint[];
  /** `false` keeps a read out of the cache. A reply that holds a secret is never cached. */
  cache?: false;
}

/** What a generated operation file passes to `operation`. */
export interface OperationSource<Paths extends object, Input extends WireInput, Data> extends Route {
  /**
   * Only checks: what the caller gave is what is sent, so it must not transform or fill in. It has zod's core type
   * because the compiler takes five times the work to compare a schema with `ZodType` and all its methods.
   */
  input: z.core.$ZodType<Input>;
  /** Left out where openapi-fetch has no such method, as for QUERY. */
  send?(api: Client<Paths>, input: Input): Promise<{ data?: Data }>;
}

export interface Operation<Input extends WireInput = WireInput, Data = unknown> extends Route {
  input: z.core.$ZodType<Input>;
  /** Makes the typed call on a client with these options. */
  send?(options: ClientOptions, input: Input): Promise<{ data?: Data }>;
}
