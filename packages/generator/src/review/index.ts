// This folder finds the drafts in an overlay that nobody has reviewed, and writes a person's decisions into it.

import { createSource, LINE_END } from "../document/lines.ts";
import { type Document, listOperations } from "../document/types.ts";
import { type Doubt, listDoubts } from "../draft/doubts.ts";
import { shortenToLine } from "../model/catalog/text.ts";
import { createReaders } from "../model/context.ts";
import { matchOverlayEntries } from "../model/tools/listing.ts";
import type { LoadedOverlay } from "../overlay/load.ts";
import type { Overlay } from "../overlay/schema.ts";
import { compact } from "../util/json.ts";
import { type Path, Problems } from "../util/problems.ts";

/** `gen --draft` puts a comment that starts with these words above all that it adds. */
export const DRAFT_MARK = "Draft, to review";

/** The doubt that the mark stands for. Where there is no room for a comment, the overlay holds this in its place. */
export const MARKED_REASON = "`opmint gen --draft` added it.";

const MAX_SUMMARY = 160;

/** A guess that waits for a person's decision. */
export interface Draft extends Doubt {
  /** The line of its entry in the overlay. */
  line: number | undefined;
  /** For an operation, its method and path, and what the document says of it. */
  route?: string | undefined;
  summary?: string | undefined;
}

/** The entry that a draft is about: an operation's, one under its `also`, or an item of `secrets`. */
export function locateEntry({ guess, subject, at }: Doubt, overlay: Overlay): Path {
  return guess === "secret" ? ["secrets", overlay.secrets.indexOf(subject)] : at.slice(0, -1);
}

/** The overlay as if each entry under a draft's comment gave that as its doubt. */
function addMarkedDoubts(overlay: Overlay, isMarked: (path: Path) => boolean): Parameters<typeof listDoubts>[0] {
  const operations = Object.entries(overlay.operations).map(([key, entry]) => {
    const isNew = !("skip" in entry) && isMarked(["operations", key]);
    return [key, isNew ? { review: MARKED_REASON, ...entry } : entry] as const;
  });
  const secrets = overlay.secrets.filter((_, index) => isMarked(["secrets", index]));
  return {
    operations: Object.fromEntries(operations),
    reviewSecrets: { ...Object.fromEntries(secrets.map((id) => [id, MARKED_REASON])), ...overlay.reviewSecrets },
  };
}

/** The unreviewed drafts, the riskiest first. What a rule skips, or is no longer a secret, needs no review. */
export function listDrafts({ file, text, overlay }: LoadedOverlay, document: Document): Draft[] {
  const { lineOf } = createSource(file, text);
  const lines = text.split(LINE_END);
  const hasMarks = text.includes(DRAFT_MARK);
  const isMarked = (path: Path): boolean => {
    const lineAbove = hasMarks ? lines[(lineOf(path) ?? 0) - 2] : undefined;
    return lineAbove?.trimStart().startsWith(`# ${DRAFT_MARK}`) ?? false;
  };
  const doubts = listDoubts(addMarkedDoubts(overlay, isMarked));
  if (doubts.length === 0) return [];

  const context = { ...createReaders(document, new Problems()), overlay };
  const { listed } = matchOverlayEntries(listOperations(document), context);
  const exposed = new Map(listed.map(({ operation, tools }) => [tools[0]?.at[1], operation]));
  return doubts.flatMap((doubt): Draft[] => {
    const draft = { ...doubt, line: lineOf(locateEntry(doubt, overlay)) };
    if (doubt.guess === "secret") return overlay.secrets.includes(doubt.subject) ? [draft] : [];
    const operation = exposed.get(doubt.subject);
    if (!operation) return [];
    const summary = shortenToLine(operation.summary || operation.description || "", MAX_SUMMARY) || undefined;
    return [compact({ ...draft, route: `${operation.method} ${operation.path}`, summary })];
  });
}
