import type * as z from "zod";
import { isObject, valueAt } from "../util/json.ts";
import type { Path } from "../util/problems.ts";
import { didYouMean } from "../util/suggest.ts";

export type Issue = z.core.$ZodIssue;

interface Explanation {
  message: string;
  fix?: string | undefined;
}

/** What a person who writes YAML calls each of zod's types. */
const TYPE_NAMES: Record<string, string> = {
  string: "text",
  object: "a map",
  record: "a map",
  array: "a list",
  tuple: "a list",
  boolean: "true or false",
  int: "a whole number",
  number: "a number",
};

export function getIssuePath(issue: Issue): Path {
  return issue.path.map((key) => (typeof key === "number" ? key : String(key)));
}

export function isOperationEntry(path: Path): boolean {
  return path.length === 2 && path[0] === "operations";
}

/** Replaces each "no alternative fits" with the faults of the alternative that the author meant. */
export function flattenIssues(issues: Issue[], root: unknown): Issue[] {
  return issues.flatMap((issue) => {
    if (issue.code !== "invalid_union") return [issue];
    const value = valueAt(root, getIssuePath(issue));
    const candidates = issue.errors.filter((errors) => !errors.some(rejectsWholeValue));
    // An operation's entry has two forms, and the one with `skip` is the last.
    const isSkipped = isObject(value) && "skip" in value;
    const intended = isSkipped ? candidates.at(-1) : candidates[0];
    if (!intended) return [issue];
    const innerIssues = intended.map((inner) => ({ ...inner, path: [...issue.path, ...inner.path] }));
    return flattenIssues(innerIssues, root);
  });
}

function rejectsWholeValue({ code, path }: Issue): boolean {
  return code === "invalid_type" && path.length === 0;
}

/** Puts one of zod's issues in the words of the overlay's author. */
export function explainIssue(issue: Issue, root: unknown): Explanation {
  const path = getIssuePath(issue);
  const value = valueAt(root, path);
  if (issue.code === "invalid_key") {
    return { message: "is not a legal name", fix: toSentence(issue.issues[0]?.message) };
  }
  if (issue.code === "invalid_format") {
    return { message: `${describeValue(value)} is not a legal name`, fix: toSentence(issue.message) };
  }
  const isEmpty = issue.code === "too_small" && issue.origin !== "number" && issue.minimum === 1;
  if (isEmpty) return { message: "is empty", fix: "Fill it in or remove it." };

  const expected = describeExpected(issue);
  if (!expected) return { message: issue.message };
  if (value === undefined) return { message: "is missing", fix: `Add \`${path.at(-1)}\`: ${expected}.` };
  return { message: `must be ${expected}, but is ${describeValue(value)}`, fix: suggestFix(issue, value, expected) };
}

function suggestFix(issue: Issue, value: unknown, expected: string): string | undefined {
  if (isOperationEntry(getIssuePath(issue))) return "Write `{ danger: read }` or `{ skip: <why> }`.";
  if (issue.code === "invalid_value") return didYouMean(String(value), issue.values.map(String));
  if (expected === "text" && value !== null) return "If it is text, put it in quotes.";
  return undefined;
}

function describeValue(value: unknown): string {
  if (value === null) return "empty";
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object") return "a map";
  if (typeof value === "string") return JSON.stringify(value);
  return String(value);
}

function describeExpected(issue: Issue): string | undefined {
  switch (issue.code) {
    case "invalid_type":
      return TYPE_NAMES[issue.expected] ?? issue.expected;
    case "invalid_value": {
      const values = issue.values.join(", ");
      return issue.values.length > 1 ? `one of ${values}` : values;
    }
    case "invalid_union": {
      const alternatives = new Set(issue.errors.flat().map(describeExpected));
      return [...alternatives].join(" or ");
    }
    default:
      return undefined;
  }
}

function toSentence(text = ""): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}
