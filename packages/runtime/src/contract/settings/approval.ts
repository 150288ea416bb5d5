import * as z from "zod";
import { isObject, type JsonObject, parseJson } from "../../util/json.ts";

const isWebUrl = (text: string): boolean => /^https?:\/\//i.test(text) && URL.canParse(text);

/** Unlike a base URL, this one may hold a user and a query, which is where push services take their tokens. */
export const approvalVia: z.ZodType<string, string> = z
  .string()
  .refine((text) => /^browser$/i.test(text) || isWebUrl(text), "must be browser, or an http:// or https:// URL")
  .transform((text) => URL.parse(text)?.href ?? "browser");

export const approvalFields: z.ZodType<JsonObject, string> = z
  .string()
  .transform((text) => parseJson(text))
  .pipe(z.custom<JsonObject>(isObject, 'must be a JSON object, such as {"click":"{url}"}'));
