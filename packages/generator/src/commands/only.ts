// `init --only`: an overlay with entries for the chosen operations, and one rule that skips the rest.

import { type Document, listOperations } from "../document/types.ts";
import { type DraftOptions, draftEntries, draftOverlay } from "../draft/index.ts";
import { shortenToLine } from "../model/catalog/text.ts";
import { matchesOperation, suggestPattern } from "../model/rules/patterns.ts";
import { OverlayEditor } from "../overlay/edit.ts";
import { parseOverlay } from "../overlay/load.ts";
import { Problems, ProblemsError } from "../util/problems.ts";

const RULE_COMMENT = "To expose more, add a pattern to `except` and run `opmint gen --draft`.";
const MAX_COMMENT = 116;

export function draftChosen(document: Document, options: DraftOptions, typed: readonly string[]): string {
  const patterns = [...new Set(typed.map((pattern) => pattern.trim()))];
  const operations = listOperations(document);
  const unmatched = patterns.filter((pattern) => !operations.some((one) => matchesOperation(pattern, one)));
  if (unmatched.length > 0) {
    throw new ProblemsError(
      unmatched.map((pattern) => ({
        file: "--only",
        message: `${JSON.stringify(pattern)} matches no operation`,
        fix: pattern.includes(",") ? "Give --only once for each pattern." : suggestPattern(pattern, operations),
      })),
    );
  }
  const takesAll = operations.every((one) => patterns.some((pattern) => matchesOperation(pattern, one)));
  if (takesAll) return draftOverlay(document, options);

  const file = `${options.name}.overlay.yaml`;
  const editor = new OverlayEditor(draftOverlay({ ...document, paths: {} }, options), file);
  const rule = { match: "*", except: patterns, unlisted: true, skip: "Not chosen for this server." };
  editor.addSection("rules", [rule], { after: "credentials", comment: RULE_COMMENT });

  const drafted = draftEntries(document, parseOverlay(editor.text, file, new Problems()).overlay);
  const comments = new Map(
    operations.map(({ key, method, path, summary }) => [
      key,
      [`${method} ${path}`, summary].filter(Boolean).join(": "),
    ]),
  );
  editor.append(["toolsets"], drafted.toolsets);
  editor.append(["secrets"], drafted.secrets);
  if (drafted.reviewSecrets) editor.addSection("reviewSecrets", drafted.reviewSecrets, { after: "notSecrets" });
  editor.append(["operations"], drafted.operations, (key) => shortenToLine(comments.get(key) ?? "", MAX_COMMENT));
  return editor.text;
}
