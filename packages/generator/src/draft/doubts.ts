import type { Danger } from "@opmint/runtime/contract";
import type { Overlay } from "../overlay/schema.ts";
import type { Path } from "../util/problems.ts";

/** A guess that nobody has reviewed yet. */
export interface Doubt {
  /** The operation's key, or the field's id. */
  subject: string;
  /** The label that was guessed, or `secret` for a redacted field. */
  guess: Danger | "secret";
  reason: string;
  /** The overlay's key that holds the reason. Removing it clears the doubt. */
  at: Path;
}

/** A wrong guess costs more the less it guards: a `read` runs unasked, while a wrong `secret` only hides a field. */
const RISKIEST_FIRST: Doubt["guess"][] = ["read", "routine", "write", "credential", "destructive", "secret"];

/** Lists an overlay's doubtful guesses, the riskiest first and otherwise in the overlay's order. */
export function listDoubts({ operations, reviewSecrets = {} }: Pick<Overlay, "operations" | "reviewSecrets">): Doubt[] {
  const doubts: Doubt[] = [];
  for (const [subject, entry] of Object.entries(operations)) {
    if ("skip" in entry) continue;
    const at = ["operations", subject];
    if (entry.review) doubts.push({ subject, guess: entry.danger, reason: entry.review, at: [...at, "review"] });
    for (const [index, { danger, review }] of (entry.also ?? []).entries()) {
      if (review) doubts.push({ subject, guess: danger, reason: review, at: [...at, "also", index, "review"] });
    }
  }
  for (const [subject, reason] of Object.entries(reviewSecrets)) {
    doubts.push({ subject, guess: "secret", reason, at: ["reviewSecrets", subject] });
  }
  return doubts.sort((a, b) => RISKIEST_FIRST.indexOf(a.guess) - RISKIEST_FIRST.indexOf(b.guess));
}
