import * as z from "zod";

export const flag = z.stringbool({ error: "must be true or false" });

export function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  return z
    .string()
    .refine(
      (text) => /^\d+$/.test(text) && +text >= min && +text <= max,
      `must be a whole number from ${min} to ${max}`,
    )
    .transform(Number);
}

export function oneOf<const Choice extends string>(...choices: Choice[]): z.ZodType<Choice, string> {
  return z
    .string()
    .toLowerCase()
    .pipe(z.literal(choices, `must be one of ${choices.join(", ")}`));
}

export const list: z.ZodType<string[], string> = z.string().transform((text) => text.split(/[\s,]+/).filter(Boolean));

function isBaseUrl(text: string): boolean {
  if (!/^https?:\/\/[^?#]+$/i.test(text) || !URL.canParse(text)) return false;
  const { username, password } = new URL(text);
  return !username && !password;
}

/** Gives the URL without a closing slash. */
export const baseUrl: z.ZodType<string, string> = z
  .string()
  .trim()
  .refine(isBaseUrl, "must be an http:// or https:// URL with no user, query or fragment")
  .transform((text) => new URL(text).href.replace(/\/+$/, ""));
