import type { Danger } from "@opmint/runtime/contract";
import type { Doubt } from "../draft/doubts.ts";
import { OverlayEditor } from "../overlay/edit.ts";
import type { LoadedOverlay } from "../overlay/load.ts";
import type { Overlay } from "../overlay/schema.ts";
import { valueAt } from "../util/json.ts";
import type { Path } from "../util/problems.ts";
import { DRAFT_MARK, locateEntry } from "./index.ts";

/** `harmless` is for a field that was taken for a secret. */
export type Decision = "keep" | "skip" | "harmless" | Danger;

const SKIP_REASON = "Left out in review.";

/** The overlay's text with one draft decided, and no longer marked. */
export function applyDecision({ file, text, overlay }: LoadedOverlay, draft: Doubt, decision: Decision): string {
  const editor = new OverlayEditor(text, file);
  const entry = locateEntry(draft, overlay);
  editor.rewriteComment(entry, removeMark);
  editor.remove(draft.at);

  if (decision === "harmless") {
    editor.remove(entry);
    editor.append(["notSecrets"], [draft.subject]);
  } else if (decision === "skip") {
    skipTool(editor, entry, overlay);
  } else if (decision !== "keep" && decision !== draft.guess) {
    editor.replace([...entry, "danger"], decision);
    // Under a lower label, a minted secret would be shown with nobody asked.
    if (draft.guess === "credential") editor.remove([...entry, "reveal"]);
  }
  return editor.text;
}

function removeMark(comment: string): string {
  return comment.startsWith(DRAFT_MARK) ? comment.slice(DRAFT_MARK.length).replace(/^:\s*/, "") : comment;
}

function skipTool(editor: OverlayEditor, entry: Path, overlay: Overlay): void {
  const isUnderAlso = entry.length > 2;
  if (isUnderAlso) editor.remove(entry);
  else editor.replace(entry, { skip: SKIP_REASON });

  // `gen` refuses a toolset that has no tool.
  const toolset = valueAt(overlay, [...entry, "toolset"]);
  if (typeof toolset === "string" && countUses(toolset, overlay) === 1) editor.remove(["toolsets", toolset]);
}

function countUses(toolset: string, { operations, tools, rules }: Overlay): number {
  const entries = Object.values(operations).flatMap((entry) => ("skip" in entry ? [] : [entry, ...(entry.also ?? [])]));
  return [...entries, ...Object.values(tools), ...rules].filter((entry) => entry.toolset === toolset).length;
}
