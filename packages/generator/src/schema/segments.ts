// What a pattern says about the slashes in a path value.

import { type AST, RegExpParser } from "@eslint-community/regexpp";
import { translatePattern } from "./patterns.ts";

const SLASH = 0x2f;
/** An ARN or a URL holds slashes too, but travels encoded, as one segment. */
const WHOLE_ADDRESS = /\barn\b|:\\?\/\\?\//;

function demandsSlashIn(node: AST.Node): boolean {
  if (node.type === "Character") return node.value === SLASH;
  if (node.type === "Quantifier") return node.min > 0 && demandsSlashIn(node.element);
  if (node.type === "Alternative") return node.elements.some(demandsSlashIn);
  if (node.type === "CharacterClass") return !node.negate && node.elements.every(demandsSlashIn);
  const hasAlternatives = node.type === "Pattern" || node.type === "Group" || node.type === "CapturingGroup";
  return hasAlternatives && node.alternatives.every(demandsSlashIn);
}

/** Whether every value that fits the pattern is a path of several segments. */
export function demandsSlash(written: string): boolean {
  if (!written.includes("/") || WHOLE_ADDRESS.test(written)) return false;
  const source = translatePattern(written)?.source;
  if (source === undefined) return false;
  return demandsSlashIn(new RegExpParser().parsePattern(source, 0, source.length, { unicode: true }));
}

/** `^shelves/[^/]+/.+$` as the template `shelves/{*}/{*+}`, if the pattern is that simple. */
export function convertToTemplate(pattern: string): string | undefined {
  const [, body] = /^\^(.*)\$$/.exec(pattern.replaceAll("\\/", "/")) ?? [];
  const template = body?.replaceAll("[^/]+", "{*}").replace(/\.[*+]/g, "{*+}");
  const isSimple = template?.split("/").every((segment) => /^([\w-]+|\{\*\+?\})$/.test(segment));
  return isSimple ? template : undefined;
}
