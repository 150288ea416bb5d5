// Advice for the mistakes that a first script tends to make.
import { nearest } from "../util/suggest.ts";

const UNDEFINED_NAME = /^ReferenceError: (\S+) is not defined/;
const WRONG_SHAPE = /^TypeError: .*(?:not a function|not iterable|cannot read property)/;
const NESTED_NAME = /\bapi\.(\w+)\.(?!items\b|response\b|describe\b)(\w+)\(/;
const TIMERS = new Set(["setTimeout", "setInterval", "setImmediate"]);
const MODULE_SYNTAX = /^\s*(?:import|export)\b/;
const GLOBALS = "A script has only the language itself, api.<tool>(arguments), sleep, console and files.";

function explainShape(source: string, tools: readonly string[]): string {
  const [, group, action] = NESTED_NAME.exec(source) ?? [];
  const meant = group && !tools.includes(group) ? nearest(`${action}_${group}`, tools) : undefined;
  if (meant) return `Did you mean api.${meant}?`;
  return "A call needs await, and api.<tool>.describe() gives its reply's type. For a list, use for await (const item of api.<tool>.items(arguments)).";
}

/** `source` is the line that failed, and `tools` the names that the script can call. */
export function findHint(message: string, source: string, tools: readonly string[]): string | undefined {
  if (message.startsWith("SyntaxError") && MODULE_SYNTAX.test(source)) return `It is no module. ${GLOBALS}`;
  if (WRONG_SHAPE.test(message)) return explainShape(source, tools);
  if (/BigInt|bigint/.test(message)) return "An integer past 2^53 is a bigint: convert with BigInt(n) or Number(n).";

  const name = UNDEFINED_NAME.exec(message)?.[1];
  if (name === undefined) return undefined;
  if (TIMERS.has(name)) return "To wait, use await sleep(ms).";
  const meant = nearest(name, tools);
  return meant && source.includes(`${name}(`) ? `Did you mean api.${meant}?` : GLOBALS;
}
