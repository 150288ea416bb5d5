import * as z from "zod";
import { approvalFields, approvalVia } from "./approval.ts";
import { headerMap } from "./headers.ts";
import { redisUrl, storeUrl } from "./store-url.ts";
import { baseUrl, flag, list, oneOf, wholeNumber } from "./values.ts";

export interface SettingInfo {
  description: string;
  /** As it would be typed. */
  default?: string;
  /** Redacted in all output, and readable from a file named by `..._FILE`. */
  secret?: true;
  /** The one value of a secret setting that is an ordinary word, and so is not redacted. */
  keyword?: string;
  /** Ignoring it could let a server do more than was meant, so a near miss of its name stops the start. */
  restricts?: true;
  /** For those who host a server; a desktop user needs none of these. */
  hosting?: true;
}

export const settingInfo = new Map<z.ZodType, SettingInfo>();

function setting<Value>(schema: z.ZodType<Value, string>, info: SettingInfo & { default: string }): z.ZodType<Value> {
  const distinct = schema.clone();
  settingInfo.set(distinct, info);
  return distinct;
}

function optional<Value>(schema: z.ZodType<Value, string>, info: SettingInfo): z.ZodType<Value | undefined> {
  const distinct = schema.optional();
  settingInfo.set(distinct, info);
  return distinct;
}

const GIB = 2 ** 30;
const text = z.string();
const signingKey = text.min(32, "must have at least 32 characters, such as `openssl rand -base64 32` prints");
const scopeName = text.regex(/^[!#-[\]-~]+$/, "must be one OAuth scope, with no space or quote");

/** Every standard setting, by its name without the package's prefix. Generated docs and manifests come from here. */
export const settingsSchema = z.object({
  URL: optional(baseUrl, { description: "The API's base URL. It may have a path." }),
  ENV_FILE: optional(z.string(), {
    description: "A file of `NAME=value` lines. Real variables win over it.",
    restricts: true,
  }),
  TOOLSETS: setting(z.string().toLowerCase().pipe(list), {
    description: "Comma-separated toolsets, or `all`.",
    restricts: true,
    default: "all",
  }),
  TOOLS: optional(
    list.refine((names) => names.length > 0, "must name a tool"),
    {
      description: "Comma-separated tool names, with `*` as a wildcard. It narrows what the toolsets offer.",
      restricts: true,
    },
  ),
  TOOL_PREFIX: optional(
    text.regex(/^[A-Za-z][\w-]{0,31}$/, "must start with a letter, and have at most 32 letters, digits, _ and -"),
    {
      description: "Put before each listed tool's name, such as `work_`, to tell two servers apart.",
    },
  ),
  INSTANCE: optional(text.regex(/^[^\p{Cc}]{1,60}$/u, "must be one line of at most 60 characters"), {
    description: "Names this server, such as `staging`, in its title, instructions, previews and questions.",
  }),
  TOOL_MODE: optional(oneOf("operations", "grouped", "single", "search"), {
    description:
      "`operations`, `grouped`, `single` or `search`. Unset, `operations` up to 40 tools and `search` above.",
  }),
  SCRIPTS: optional(flag, {
    description: "`true` lists `run_read_script` and `run_script`. Unset, they are listed in `search` mode only.",
    restricts: true,
  }),
  READ_ONLY: setting(flag, {
    description: "`true` hides and refuses every tool that is not a read.",
    restricts: true,
    default: "false",
  }),
  ALLOW_WRITES: optional(flag, {
    description: "`true` lets confirmed writes run; `false` also stops routine ones.",
    restricts: true,
  }),
  CONFIRM: setting(oneOf("auto", "human", "off"), {
    description:
      "`auto` asks the person where the client can, `human` insists on it, `off` waives `confirm` and consent.",
    restricts: true,
    default: "auto",
  }),
  APPROVAL_VIA: optional(approvalVia, {
    description: "Asks the person on a web page: `browser` opens it here, and a URL is sent its link.",
    restricts: true,
    secret: true,
    keyword: "browser",
  }),
  APPROVAL_FIELDS: optional(approvalFields, {
    description: "A JSON object of more fields to send with the link. In its text, `{url}` becomes the link.",
  }),
  APPROVAL_URL: optional(baseUrl, {
    description: "Where the person's device reaches the approval page. Unset, where the server listens.",
  }),
  APPROVAL_HOST: setting(text, {
    description: "The address that the approval page listens on, except under `http`.",
    default: "127.0.0.1",
  }),
  APPROVAL_PORT: setting(wholeNumber(0, 65_535), { description: "Its port; 0 takes a free one.", default: "0" }),
  APPROVAL_WAIT_SEC: setting(wholeNumber(0, 600), {
    description: "How long a call waits for the approval page before it gives `[pending]`.",
    default: "45",
  }),
  TIMEOUT_MS: setting(wholeNumber(1, 600_000), {
    description: "Timeout of one attempt. A whole call ends within 50 s.",
    default: "15000",
  }),
  MAX_RETRIES: setting(wholeNumber(0, 100), { description: "How often a failed read is tried again.", default: "3" }),
  CACHE_TTL_SEC: setting(wholeNumber(0, 604_800), {
    description: "How long reads are cached; 0 is off.",
    default: "0",
  }),
  PER_MINUTE: setting(wholeNumber(0, 10_000_000), {
    description: "The most reads sent to the API in any minute, and apart from them the most writes; 0 is off.",
    restricts: true,
    default: "0",
  }),
  MAX_RESULT_BYTES: setting(wholeNumber(200, GIB), {
    description: "The most text that one result puts before the model.",
    default: "40000",
  }),
  MAX_RESPONSE_BYTES: setting(wholeNumber(200, GIB / 4), {
    description: "The most that is read of one reply from the API.",
    default: "8388608",
  }),
  FILES_DIR: optional(text, {
    description: "The one folder from which tools may upload files, and in which they may save replies.",
  }),
  MAX_FILE_BYTES: setting(wholeNumber(1, 1024 * GIB), {
    description: "The largest file that is uploaded by path or saved.",
    default: String(GIB),
  }),
  OUTPUT_SCHEMAS: setting(flag, {
    description: "`true` adds lenient output schemas and structured content.",
    default: "false",
  }),
  HEADERS: optional(headerMap, {
    description: "A JSON object of headers for every request. Arguments for those headers are no longer offered.",
    restricts: true,
  }),
  TLS_CERT_FILE: optional(text, { description: "A PEM file with a client certificate, for an API that asks for one." }),
  TLS_KEY_FILE: optional(text, { description: "A PEM file with its key, if the certificate's file does not hold it." }),
  CONTACT: optional(z.string().regex(/^[ -~]+$/, "must be printable ASCII"), {
    description: "Added to the User-Agent.",
  }),
  LOG_LEVEL: setting(oneOf("debug", "info", "warn", "error", "off"), {
    description: "`debug`, `info`, `warn`, `error` or `off`.",
    default: "info",
  }),
  LOG_FILE: optional(z.string(), {
    description: "A file that log lines are also appended to. With a closing slash, a folder for that file.",
  }),
  LOG_PAYLOAD_LENGTH: setting(wholeNumber(0, 2 ** 20), {
    description: "Logs this many characters of a failed call's redacted arguments, and of its error; 0 is off.",
    default: "0",
    hosting: true,
  }),
  OTLP_URL: optional(baseUrl, {
    description: "An OpenTelemetry collector's OTLP/HTTP address. It turns on traces and metrics.",
    hosting: true,
  }),
  STORE_URL: optional(storeUrl, {
    description: "Where consents, limits, paused scripts and sign-ins are kept: `file:`, `postgres:` or `redis:`.",
    secret: true,
    hosting: true,
  }),
  REDIS_URL: optional(redisUrl, {
    description: "A Redis to use as the store, when no store URL is set.",
    secret: true,
    hosting: true,
  }),
  MCP_TRANSPORT: setting(oneOf("stdio", "http"), {
    description: "What a start with no command serves: `stdio` or `http`.",
    default: "stdio",
    hosting: true,
  }),
  MCP_HOST: setting(text, { description: "The address that `http` listens on.", default: "127.0.0.1", hosting: true }),
  MCP_PORT: setting(wholeNumber(0, 65_535), {
    description: "Its port; 0 takes a free one.",
    default: "3000",
    hosting: true,
  }),
  MCP_PATH: setting(
    text.regex(/^(?!\/health\/?$)\/([\w~-][\w.~-]*(\/|$))*$/, "must be a path such as /mcp, and not /health"),
    {
      description: "The endpoint's path.",
      default: "/mcp",
      hosting: true,
    },
  ),
  MCP_URL: optional(baseUrl, {
    description: "The endpoint's public URL, behind a proxy. It is the OAuth resource, and its host is allowed.",
    hosting: true,
  }),
  MCP_ALLOWED_HOSTS: optional(list, {
    description: "More names that the `Host` header may have, or `*`.",
    hosting: true,
  }),
  MCP_ALLOWED_ORIGINS: optional(list, { description: "Origins whose web pages may call, or `*`.", hosting: true }),
  MCP_MAX_BODY_BYTES: setting(wholeNumber(1000, GIB / 4), {
    description: "The largest request. A file takes a third more than its size.",
    default: "8388608",
    hosting: true,
  }),
  MCP_MAX_SESSIONS: setting(wholeNumber(0, 100_000), {
    description: "Sessions for older clients that can be asked for consent; 0 turns them off.",
    default: "1000",
    hosting: true,
  }),
  MCP_SESSION_IDLE_SEC: setting(wholeNumber(1, 604_800), {
    description: "How long an unused session is kept.",
    default: "3600",
    hosting: true,
  }),
  MCP_CONSENT_KEY: optional(signingKey, {
    description: "Signs consents and names forwarded keys. Replicas need the same one; unset, it is random.",
    secret: true,
    hosting: true,
  }),
  MCP_AUTH: optional(oneOf("none", "token", "jwt", "oauth", "forward", "signin"), {
    description:
      "`none`, `token`, `jwt`, `oauth`, `forward` or `signin`. Unset, `token` if one is set, else `none` on loopback only.",
    restricts: true,
    hosting: true,
  }),
  MCP_TOKEN: optional(text.regex(/^[ -~]+$/, "must be one line of printable ASCII"), {
    description: "The bearer token that callers must send.",
    restricts: true,
    secret: true,
    hosting: true,
  }),
  MCP_JWT_SECRET: optional(signingKey, {
    description: "For `jwt`: the shared secret.",
    restricts: true,
    secret: true,
    hosting: true,
  }),
  MCP_ISSUER: optional(text, {
    description: "For `jwt` and `oauth`: the tokens' exact `iss`.",
    restricts: true,
    hosting: true,
  }),
  MCP_AUDIENCE: optional(text, {
    description: "The tokens' `aud`. Unset, the public URL.",
    restricts: true,
    hosting: true,
  }),
  MCP_JWKS_URL: optional(
    text.refine((url) => /^https?:\/\//i.test(url) && URL.canParse(url), "must be an http:// or https:// URL"),
    {
      description: "For `oauth`: the issuer's keys. Unset, the issuer's metadata names them.",
      hosting: true,
    },
  ),
  MCP_READ_SCOPE: setting(scopeName, {
    description: "The scope that allows reads.",
    restricts: true,
    default: "mcp:read",
    hosting: true,
  }),
  MCP_WRITE_SCOPE: setting(scopeName, {
    description: "The scope that allows every tool.",
    restricts: true,
    default: "mcp:write",
    hosting: true,
  }),
});

export type Settings = z.output<typeof settingsSchema>;
export type SettingName = keyof Settings;
