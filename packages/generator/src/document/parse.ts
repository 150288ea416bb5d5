import { CORE_SCHEMA, type LoadOptions, loadAll, Type, YAMLException } from "js-yaml";
import { fail } from "../util/problems.ts";
import { LIMITS } from "./limits.ts";

const TAG = "tag:yaml.org,2002:";

const exactInteger = new Type(`${TAG}int`, {
  kind: "scalar",
  resolve: (text) => /^([-+]?\d{1,40}|0x[\da-f]{1,32}|0o[0-7]{1,40})$/i.test(text),
  construct: (text) => (Number.isSafeInteger(Number(text)) ? Number(text) : BigInt(text)),
  predicate: (value) => typeof value === "bigint" || Number.isSafeInteger(value),
  represent: String,
});

/**
 * YAML 1.2, so `no` and `2024-01-01` stay text, with the merge keys and `!!binary` tags that real documents use.
 * js-yaml 5 refuses the loose indentation that Go's and Python's parsers accept, so this stays on 4.
 */
export const YAML_SCHEMA = CORE_SCHEMA.extend({
  implicit: [exactInteger, new Type(`${TAG}merge`, { kind: "scalar", resolve: (text) => text === "<<" })],
  explicit: [new Type(TAG, { kind: "scalar", multi: true })],
});

export function loadYaml(text: string, options: LoadOptions): unknown[] {
  const limits = { maxDepth: LIMITS.depth + 3, maxTotalMergeKeys: LIMITS.aliasedValues };
  return loadAll(text, null, { schema: YAML_SCHEMA, ...limits, ...options }).filter((value) => value !== null);
}

const LONG_INTEGER = /[:,[]\s*-?\d{16,}\s*[,\]}]/;

/** What pasted or hand-typed text holds that a parser's own message does not name. */
const COMMON_MISTAKES: [RegExp, string][] = [
  [/^```/m, "Remove the Markdown fence around the text."],
  [/(^ *|:)\u00a0/m, "Replace the no-break spaces (U+00A0) with plain ones."],
  [/^[ \t]*\/[/*]/m, "Remove the // or /* comments."],
  [/^<{7} /m, "Resolve the merge conflict."],
];

/** Reads JSON or YAML, whatever the file is called. A repeated key is an error under `strict`; otherwise the last wins. */
export function parseText(text: string, file: string, { strict = false } = {}): unknown {
  const value = strict ? parseYaml(text, file, true) : parseJsonOrYaml(text, file);
  checkLimits(value, file);
  return value;
}

/** JSON is also YAML. The YAML parser is slower, but keeps long integers and says where a fault is. */
function parseJsonOrYaml(text: string, file: string): unknown {
  try {
    const value = JSON.parse(text);
    return LONG_INTEGER.test(text) ? parseYaml(text, file, false) : value;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const value = parseYaml(text, file, false);
    // As YAML, broken JSON can mean something else: a comment would become part of the next key.
    const isMeantAsJson = /^\s*\{\s*["/]/.test(text) && !/\.ya?ml$/i.test(file);
    if (!isMeantAsJson) return value;
    const [, position] = /at position (\d+)/.exec(error.message) ?? [];
    const line = position ? text.slice(0, Number(position)).split("\n").length : undefined;
    fail({ file, line, message: `is not valid JSON: ${error.message.replace(/\s+/g, " ")}`, fix: suggestFix(text) });
  }
}

const suggestFix = (text: string): string | undefined => COMMON_MISTAKES.find(([sign]) => sign.test(text))?.[1];

function parseYaml(text: string, file: string, strict: boolean): unknown {
  let documents: unknown[];
  try {
    documents = loadYaml(text, { json: !strict });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    if (error.reason.includes("maxDepth")) return tooDeep(file);
    const { mark, reason } = error;
    const format = /^\s*[{[]/.test(text) ? "JSON" : "YAML";
    const linesToFault = text.split("\n", (mark?.line ?? 0) + 2);
    const nearFault = linesToFault.slice(-20).join("\n");
    const fix = [mark?.snippet, suggestFix(nearFault)].filter(Boolean).join("\n");
    fail({ file, line: mark && mark.line + 1, message: `is not valid ${format}: ${reason}`, fix });
  }
  if (documents.length > 1) fail({ file, message: `holds ${documents.length} YAML documents`, fix: "Keep only one." });
  return documents[0];
}

function tooDeep(file: string): never {
  fail({
    file,
    message: `is nested more than ${LIMITS.depth} levels deep, or holds a YAML alias inside its own anchor`,
    fix: "Name the inner schemas and point to them with $ref.",
  });
}

/** Measures each shared value once, so that a few aliases that stand for billions of values are refused quickly. */
export function checkLimits(root: unknown, file: string): void {
  const seen = new Map<object, { size: number; height: number }>();
  const leaf = { size: 1, height: 0 };
  let aliased = 0;

  function measure(value: unknown, depth: number): { size: number; height: number } {
    if (typeof value !== "object" || value === null) return leaf;
    const known = seen.get(value);
    if (depth + (known?.height ?? 1) > LIMITS.depth) tooDeep(file);
    if (known) {
      aliased += known.size;
      if (aliased <= LIMITS.aliasedValues) return known;
      const message = `has YAML aliases or references that stand for more than ${LIMITS.aliasedValues} values`;
      fail({ file, message, fix: "Put what is repeated under `components`, and point to it there." });
    }
    const total = { size: 1, height: 1 };
    for (const child of Object.values(value)) {
      const { size, height } = measure(child, depth + 1);
      total.size += size;
      total.height = Math.max(total.height, height + 1);
    }
    seen.set(value, total);
    return total;
  }
  measure(root, 0);
}
