import type * as z from "zod";
import { isObject, valueAt } from "../util/json.ts";
import type { Path } from "../util/problems.ts";
import { didYouMean } from "../util/suggest.ts";

type Issue = z.core.$ZodIssue;

const NOUNS: Record<string, string> = {
  string: "text",
  object: "a map",
  record: "a map",
  array: "a list",
  tuple: "a list",
  boolean: "true or false",
  int: "a whole number",
  number: "a number",
};

export const getIssuePath = (issue: Issue): Path =>
  issue.path.map((key) => (typeof key === "number" ? key : String(key)));

const isOtherType = (issues: Issue[]): boolean =>
  issues.some(({ code, path }) => code === "invalid_type" && path.length === 0);

/** Replaces "no alternative fits" with the faults of the alternative that the author meant. */
export function flatten(issues: Issue[], root: unknown): Issue[] {
  return issues.flatMap((issue) => {
    if (issue.code !== "invalid_union") return [issue];
    const value = valueAt(root, getIssuePath(issue));
    const fitting = issue.errors.filter((errors) => !isOtherType(errors));
    // Of an operation's two forms, the last is the one with `skip`.
    const meant = isObject(value) && "skip" in value ? fitting.at(-1) : fitting[0];
    return meant
      ? flatten(
          meant.map((inner) => ({ ...inner, path: [...issue.path, ...inner.path] })),
          root,
        )
      : [issue];
  });
}

function shown(value: unknown): string {
  if (value === null) return "empty";
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "a map";
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

function expected(issue: Issue): string | undefined {
  if (issue.code === "invalid_type") return NOUNS[issue.expected] ?? issue.expected;
  if (issue.code === "invalid_value") return `${issue.values.length > 1 ? "one of " : ""}${issue.values.join(", ")}`;
  if (issue.code !== "invalid_union") return undefined;
  return [...new Set(issue.errors.flat().map(expected))].join(" or ");
}

export function explain(issue: Issue, root: unknown): { message: string; fix?: string | undefined } {
  const path = getIssuePath(issue);
  const value = valueAt(root, path);
  const wanted = expected(issue);
  if (issue.code === "invalid_key") return { message: "is not a legal name", fix: sentence(issue.issues[0]?.message) };
  if (issue.code === "invalid_format")
    return { message: `${shown(value)} is not a legal name`, fix: sentence(issue.message) };
  if (issue.code === "too_small" && issue.origin !== "number" && issue.minimum === 1)
    return { message: "is empty", fix: "Fill it in or remove it." };
  if (!wanted) return { message: issue.message };
  if (value === undefined) return { message: "is missing", fix: `Add \`${path.at(-1)}\`: ${wanted}.` };
  const message = `must be ${wanted}, but is ${shown(value)}`;
  if (path.length === 2 && path[0] === "operations")
    return { message, fix: "Write `{ danger: read }` or `{ skip: <why> }`." };
  if (issue.code === "invalid_value") return { message, fix: didYouMean(String(value), issue.values.map(String)) };
  return { message, fix: wanted === "text" && value !== null ? "If it is text, put it in quotes." : undefined };
}

const sentence = (text = ""): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
