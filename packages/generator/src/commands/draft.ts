import type { Rename } from "../changes/renames.ts";
import { type Change, createChange } from "../changes/rules.ts";
import { parseText } from "../document/parse.ts";
import { listOperations } from "../document/types.ts";
import { type DraftedEntries, draftEntries } from "../draft/index.ts";
import { createReaders } from "../model/context.ts";
import { matchOverlayEntries } from "../model/tools/listing.ts";
import { OverlayEditor } from "../overlay/edit.ts";
import { DRAFT_MARK, MARKED_REASON } from "../review/index.ts";
import { toRecord, valueAt } from "../util/json.ts";
import { Problems } from "../util/problems.ts";
import type { Inputs } from "./plan.ts";

/** Drafts for the operations that the overlay lacks, and the unclassified secret-looking fields of listed ones too. */
function draftMissing({ document, overlay }: Inputs): DraftedEntries {
  const context = { ...createReaders(document, new Problems()), overlay };
  const { skipped } = matchOverlayEntries(listOperations(document), context);
  const onlySkips = toRecord(skipped.map(({ key, reason }) => [key, { skip: reason }]));
  const { secrets, reviewSecrets } = draftEntries(document, { ...overlay, rules: [], operations: onlySkips });
  return { ...draftEntries(document, overlay), secrets, reviewSecrets };
}

/** What the document has and the overlay has yet to decide on. */
export function listUndecided(inputs: Inputs): Change[] {
  const { operations, secrets } = draftMissing(inputs);
  const unlisted = listOperations(inputs.document).filter(({ key }) => Object.hasOwn(operations, key));
  return [
    ...unlisted.map(({ key, method, path }) => createChange("operation-unlisted", key, `${method} ${path}`)),
    ...secrets.map((field) => createChange("secret-unclassified", field)),
  ];
}

/** The overlay's text with drafts for all that it lacks, and with renamed operations under their new keys. */
export function addDrafts(inputs: Inputs): string {
  const { file, text, renames } = inputs;
  const drafted = draftMissing(inputs);
  const { operations, toolsets, secrets } = drafted;
  if (renames.length + Object.keys(operations).length + secrets.length === 0) return text;
  const editor = new OverlayEditor(text, file);
  addOperations(editor, drafted, inputs);
  editor.append(["toolsets"], toolsets);
  addSecrets(editor, drafted, inputs);
  renameEntries(editor, inputs);
  return editor.text;
}

function addOperations(editor: OverlayEditor, { operations }: DraftedEntries, { document }: Inputs): void {
  if (editor.isInline("operations")) {
    for (const entry of Object.values(operations)) entry.review ??= MARKED_REASON;
  }
  const routes = new Map(listOperations(document).map(({ key, method, path }) => [key, `${method} ${path}`]));
  editor.append(["operations"], operations, (key) => `${DRAFT_MARK}: ${routes.get(key)}`);
}

function addSecrets(editor: OverlayEditor, { secrets, reviewSecrets }: DraftedEntries, { overlay }: Inputs): void {
  const reasons = new Map(Object.entries(reviewSecrets ?? {}));
  if (editor.isInline("secrets")) {
    for (const field of secrets) reasons.set(field, reasons.get(field) ?? MARKED_REASON);
  }
  // A field that was taken out of `secrets` may have left its reason behind, and a key cannot be repeated.
  for (const field of Object.keys(overlay.reviewSecrets ?? {})) reasons.delete(field);
  editor.append(["secrets"], secrets, () => DRAFT_MARK);
  editor.append(["reviewSecrets"], toRecord([...reasons]));
}

/** Moves each renamed operation's entry, and whatever refers to it, to its new key. Its tool keeps its name. */
function renameEntries(editor: OverlayEditor, { file, text, renames }: Inputs): void {
  const written = parseText(text, file);
  for (const { from, name } of renames) {
    const hasName = valueAt(written, ["operations", from, "name"]) !== undefined;
    if (name && !hasName) editor.append(["operations", from], { name });
  }

  const newKeys = new Map(renames.map(({ from, to }) => [from, to]));
  editor.rewrite((value, path, isKey) => {
    if (isKey) {
      if (path[0] === "reviewSecrets") return renameField(value, renames);
      const isOperationKey = path.length === 2 && path[0] === "operations";
      return isOperationKey ? newKeys.get(value) : undefined;
    }
    if (path.slice(-2).join() === "keep,from") return newKeys.get(value);
    if (["secrets", "notSecrets"].includes(path.join())) return renameField(value, renames);
    return undefined;
  });
}

/** A field such as `addPet.name`, under its operation's new key. */
function renameField(field: string, renames: Rename[]): string | undefined {
  const rename = renames.find(({ from }) => field.startsWith(`${from}.`));
  return rename && rename.to + field.slice(rename.from.length);
}
