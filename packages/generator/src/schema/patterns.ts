import type { Pattern } from "./types.ts";

const POSIX = new Map(
  Object.entries({
    alnum: "a-zA-Z0-9",
    alpha: "a-zA-Z",
    ascii: "\\x00-\\x7f",
    blank: " \\t",
    cntrl: "\\x00-\\x1f\\x7f",
    digit: "0-9",
    graph: "!-~",
    lower: "a-z",
    print: " -~",
    punct: "!-\\/:-@\\[-`\\{-~",
    space: "\\s",
    upper: "A-Z",
    word: "\\w",
    xdigit: "0-9a-fA-F",
  }),
);

const ANCHORS = new Map(Object.entries({ "\\A": "(?<![^])", "\\z": "(?![^])", "\\Z": "(?=\\n?(?![^]))" }));
const ESCAPE = String.raw`\\(?:[pP]\{[^}]*\}|[xu]\{[\da-fA-F]+\}|[^])`;
const CLASS = String.raw`\[\^?\]?(?:\[:\w+:\]|\\[^]|[^\]\\])*\]`;
const TOKEN = new RegExp(String.raw`${ESCAPE}|${CLASS}|\(\?(?:P<|>|:)|(?:[*+?]|\{\d+(?:,\d*)?\})\+?|[^]`, "gu");
const CLASS_TOKEN = new RegExp(String.raw`${ESCAPE}|\[:\w+:\]|&&|[^]`, "gu");

/** Stands for what has no translation: no pattern that holds it compiles. */
const UNREADABLE = "\\p{unreadable}";

function translateEscape(token: string, isInClass: boolean): string {
  const posix = POSIX.get(/^\\p\{(\w+)\}$/.exec(token)?.[1]?.toLowerCase() ?? "");
  if (posix) return isInClass ? posix : `[${posix}]`;
  if (token.startsWith("\\x{")) return `\\u${token.slice(2)}`;
  // Under the `u` flag only the characters that need an escape may have one.
  const isNeedless = /^\\[^a-zA-Z\d^$\\.*+?()[\]{}|/]$/u.test(token) && !(isInClass && token === "\\-");
  return isNeedless ? token.slice(1) : token;
}

function translateClass(token: string): string {
  const [, negation = "", inner = ""] = /^\[(\^?)(.*)\]$/s.exec(token) ?? [];
  const members = inner.match(CLASS_TOKEN) ?? [];
  const isSet = (member = ""): boolean => /^(\\[dDsSwWpP]|\[:)/.test(member);
  const translated = members.map((member, at) => {
    if (member === "&&") return UNREADABLE;
    if (member.startsWith("[:")) return POSIX.get(member.slice(2, -2)) ?? UNREADABLE;
    const isDashBesideSet = member === "-" && (isSet(members[at - 1]) || isSet(members[at + 1]));
    if (member === "]" || isDashBesideSet) return `\\${member}`;
    return translateEscape(member, true);
  });
  return `[${negation}${translated.join("")}]`;
}

function translateToken(token: string): string {
  if (token.startsWith("\\")) return ANCHORS.get(token) ?? translateEscape(token, false);
  if (token.length === 1) return "{}]".includes(token) ? `\\${token}` : token;
  if (token.startsWith("[")) return token === "[^]" ? token : translateClass(token);
  if (token === "(?P<") return "(?<";
  // Atomic groups and possessive quantifiers only forbid backtracking, so without them no less matches.
  if (token === "(?>") return "(?:";
  return token.replace(/\+$/, "");
}

/** The pattern as JavaScript reads it, or nothing where its meaning in its own dialect is not sure. */
export function translatePattern(written: string): Pattern | undefined {
  const [, delimited, after = ""] = /^\/(\^.*|.*\$)\/([gimsu]*)$/s.exec(written) ?? [];
  const [, before = "", body = ""] = /^(?:\(\?([imsu]+)\))?(.*)$/s.exec(delimited ?? written) ?? [];
  // Only newer versions of Node read inline flags and repeated group names, and the output must not depend on that.
  const groups = body.match(/\(\?P?<\w+>/g) ?? [];
  if (/\(\?[ims-]+:/.test(body) || new Set(groups).size < groups.length) return undefined;
  // `{,5}` is a quantifier in some dialects and text in others.
  if (/\{,\d+\}/.test(body)) return undefined;
  const source = body.replace(TOKEN, translateToken);
  const flags = [..."imsu"].filter((flag) => `${before}${after}u`.includes(flag)).join("");
  return regexFault(source, flags) ? undefined : { source, flags };
}

export function regexFault(source: string, flags = ""): string | undefined {
  try {
    new RegExp(source, flags);
    return undefined;
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}
