import { randomUUID } from "node:crypto";
import { dump } from "js-yaml";
import { fail } from "../util/problems.ts";
import type { BundledSpec } from "./load.ts";
import { YAML_SCHEMA } from "./parse.ts";
import { type Document, listOperations } from "./types.ts";

export const isJsonText = (text: string): boolean => /^\s*\{/.test(text);

/** The text to keep in a project: the author's own where it is one file that suits the name, else a bundle. */
export function storedText({ root, document, isSelfContained }: BundledSpec, file: string): string {
  const wantsJson = /\.json$/i.test(file);
  if (isSelfContained && (!wantsJson || isJsonText(root.text))) return root.text;
  const value = isSelfContained ? root.value : document;
  if (!wantsJson) return dump(value, { schema: YAML_SCHEMA, noRefs: true, lineWidth: -1, skipInvalid: true });
  // JSON.stringify cannot write a bigint's digits bare, so they travel as marked strings.
  const mark = randomUUID();
  const text = JSON.stringify(value, (_, item) => (typeof item === "bigint" ? `${mark}${item}` : item), 2);
  return `${text.replace(new RegExp(`"${mark}(-?\\d+)"`, "g"), "$1")}\n`;
}

export function requireOperations(document: Document, { root }: BundledSpec): void {
  if (listOperations(document).length > 0) return;
  const problem = { file: root.source.file, message: "has no operations under `paths`, so there is nothing to serve" };
  if (root.url.protocol === "file:") fail(problem);
  fail({
    ...problem,
    fix: 'Some services list only what the caller may use. Give a credential with --header "Name: value".',
  });
}
