import { type Change, createChange } from "../changes/rules.ts";
import { parseText } from "../document/parse.ts";
import { listOperations } from "../document/types.ts";
import { type DraftedEntries, draftEntries } from "../draft/index.ts";
import { OverlayEditor } from "../overlay/edit.ts";
import { toRecord, valueAt } from "../util/json.ts";
import type { Inputs } from "./plan.ts";

const NOTE = "Draft, to review";

/** Drafts for the operations that the overlay lacks, and the unclassified secret-looking fields of listed ones too. */
function draftsFor({ document, overlay }: Inputs): DraftedEntries {
  const skipped = toRecord(Object.entries(overlay.operations).filter(([, entry]) => "skip" in entry));
  return {
    ...draftEntries(document, overlay),
    secrets: draftEntries(document, { ...overlay, operations: skipped }).secrets,
  };
}

/** What the document has and the overlay has yet to decide on. */
export function undecided(inputs: Inputs): Change[] {
  const { operations, secrets } = draftsFor(inputs);
  const unlisted = listOperations(inputs.document).filter(({ key }) => Object.hasOwn(operations, key));
  return [
    ...unlisted.map(({ key, method, path }) => createChange("operation-unlisted", key, `${method} ${path}`)),
    ...secrets.map((field) => createChange("secret-unclassified", field)),
  ];
}

/** The overlay's text with drafts for all that it lacks, and with renamed operations under their new keys. */
export function withDrafts(inputs: Inputs): string {
  const { file, text, renames } = inputs;
  const { operations, toolsets, secrets } = draftsFor(inputs);
  if (renames.length + Object.keys(operations).length + secrets.length === 0) return text;
  const routes = new Map(listOperations(inputs.document).map(({ key, method, path }) => [key, `${method} ${path}`]));
  const editor = new OverlayEditor(text, file);
  editor.append(["operations"], operations, (key) => `${NOTE}: ${routes.get(key)}`);
  editor.append(["toolsets"], toolsets);
  editor.append(["secrets"], secrets, () => NOTE);

  const written = parseText(text, file);
  for (const { from, name } of renames) {
    if (name && valueAt(written, ["operations", from, "name"]) === undefined)
      editor.append(["operations", from], { name });
  }
  const keys = new Map(renames.map(({ from, to }) => [from, to]));
  editor.rewrite((value, path, isKey) => {
    if (isKey) return path.length === 2 && path[0] === "operations" ? keys.get(value) : undefined;
    if (path.slice(-2).join() === "keep,from") return keys.get(value);
    const rename =
      /^(secrets|notSecrets)$/.test(path.join()) && renames.find(({ from }) => value.startsWith(`${from}.`));
    return rename ? rename.to + value.slice(rename.from.length) : undefined;
  });
  return editor.text;
}
