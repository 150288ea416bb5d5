// Turns a script's text into the source of a function, in the forms that models write it.
import { transform } from "sucrase";

const SHEBANG = /^#!.*/;
const FENCED = /^(\s*)```\w*(\r?\n[\s\S]*)```\s*$/;
/** A line that may start a statement of the script itself, rather than go on with one. */
const STATEMENT_START = /^[\w$([]/gm;
const DECLARATION = /^(?:async\s+function|function|class)\b/;
/** Waits for a batch. Its replies would fill the result, and nobody asked for them. */
const BATCH = /^(?:await\s+)?Promise\./;
const DEFAULT_EXPORT = /^export\s+default\s+/;
const LAST_SEMICOLON = /;[ \t]*(?:\/\/.*)?$/;

/** The function starts on the script's first line, so that line numbers stay as they were written. */
function wrap(body: string): string {
  const wrapped = `(async function () {${body}\n})`;
  return transform(wrapped, { transforms: ["typescript"], disableESTransforms: true, keepUnusedImports: true }).code;
}

/** The body with its last statement returned, which compiles only if that is an expression. */
function returnLast(body: string, compiles: (body: string) => boolean): string | undefined {
  const starts = [...body.matchAll(STATEMENT_START)];
  const index = starts.at(-1)?.index ?? 0;
  const before = body.slice(0, index);
  const last = body.slice(index).trimEnd().replace(LAST_SEMICOLON, "");
  // Earlier statements may call it, and an expression is not hoisted.
  if (DECLARATION.test(last) && starts.length > 1) return undefined;
  if (BATCH.test(last) || !compiles(before)) return undefined;
  return `${before};return __guest.finish((${last.replace(DEFAULT_EXPORT, "")}\n))`;
}

/** Gives the script as a function, or throws the syntax error of the text as it was written. */
export function compileScript<Compiled>(code: string, evaluate: (source: string) => Compiled): Compiled {
  function tryToCompile(body: string): Compiled | undefined {
    try {
      return evaluate(wrap(body));
    } catch {
      return undefined;
    }
  }

  const body = code.replace(SHEBANG, "").replace(FENCED, "$1$2");
  const returning = returnLast(body, (part) => tryToCompile(part) !== undefined);
  return (returning === undefined ? undefined : tryToCompile(returning)) ?? evaluate(wrap(body));
}
