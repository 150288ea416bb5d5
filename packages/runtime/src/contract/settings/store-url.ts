import * as z from "zod";

const REDIS_URL = /^rediss?:\/\/[^/?#]+(\/\d*)?$/i;
const POSTGRES_URL = /^postgres(ql)?:\/\/./;
/** After `file://` comes a host, so `file://data` names no folder. */
const FOLDER_URL = /^file:(\/\/\/|\/\/localhost\/|(?!\/\/).)/;

function isRedisUrl(text: string): boolean {
  return REDIS_URL.test(text) && URL.canParse(text);
}

function isStoreUrl(text: string): boolean {
  if (isRedisUrl(text)) return true;
  return (POSTGRES_URL.test(text) || FOLDER_URL.test(text)) && URL.canParse(text);
}

export const redisUrl: z.ZodType<string, string> = z
  .string()
  .trim()
  .refine(isRedisUrl, "must look like redis://host:6379/0 or rediss://user:password@host");

/** Gives the URL with its scheme in lower case. */
export const storeUrl: z.ZodType<string, string> = z
  .string()
  .trim()
  .overwrite((text) => text.replace(/^\w+:/, (scheme) => scheme.toLowerCase()))
  .refine(isStoreUrl, "must look like file:///var/lib/folder, postgres://user:password@host/db or redis://host:6379/0");
