import * as z from "zod";
import { baseUrl, flag, list, oneOf, wholeNumber } from "./values.ts";

export interface SettingInfo {
  description: string;
  /** As it would be typed. */
  default?: string;
  /** Redacted in all output, and readable from a file named by `..._FILE`. */
  secret?: true;
  /** Only HTTP serving reads it. */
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

/** Every standard setting, by its name without the package's prefix. Generated docs and manifests come from here. */
export const settingsSchema = z.object({
  URL: optional(baseUrl, { description: "The API's base URL. It may have a path." }),
  TOOLSETS: setting(z.string().toLowerCase().pipe(list), {
    description: "Comma-separated toolsets, or `all`.",
    default: "all",
  }),
  TOOL_MODE: optional(oneOf("operations", "grouped", "single", "search"), {
    description:
      "`operations`, `grouped`, `single` or `search`. Unset, `operations` up to 40 tools and `search` above.",
  }),
  READ_ONLY: setting(flag, {
    description: "`true` hides and refuses every tool that is not a read.",
    default: "false",
  }),
  ALLOW_WRITES: optional(flag, { description: "`true` lets confirmed writes run; `false` also stops routine ones." }),
  CONFIRM: setting(oneOf("auto", "human", "off"), {
    description:
      "`auto` asks the person where the client can, `human` insists on it, `off` waives `confirm` and consent.",
    default: "auto",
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
    description: "The most requests sent to the API in any minute; 0 is off.",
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
  OUTPUT_SCHEMAS: setting(flag, {
    description: "`true` adds lenient output schemas and structured content.",
    default: "false",
  }),
  CONTACT: optional(z.string().regex(/^[ -~]+$/, "must be printable ASCII"), {
    description: "Added to the User-Agent.",
  }),
  LOG_LEVEL: setting(oneOf("debug", "info", "warn", "error", "off"), {
    description: "`debug`, `info`, `warn`, `error` or `off`.",
    default: "info",
  }),
  LOG_FILE: optional(z.string(), { description: "A file that log lines are also appended to." }),
});

export type Settings = z.output<typeof settingsSchema>;
export type SettingName = keyof Settings;
