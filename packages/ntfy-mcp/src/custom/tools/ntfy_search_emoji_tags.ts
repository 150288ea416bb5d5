import type { Gemoji } from "gemoji";
import { countFitting } from "opmint/runtime";
import { implement } from "../../generated/tools/ntfy_search_emoji_tags.ts";
import { findEmoji } from "../emoji.ts";

/** For the counts and the notice. */
const FRAME_BYTES = 150;

function toMatch({ emoji, names: [tag, ...aliases] }: Gemoji): object {
  return aliases.length > 0 ? { tag, emoji, aliases } : { tag, emoji };
}

function writeNotice(total: number, next: number): string | undefined {
  if (total === 0) return "No emoji has this name. Any other tag shows as text.";
  if (next < total) return `For more, repeat with offset ${next}.`;
  return undefined;
}

export default implement({
  run({ query = "", limit = 25, offset = 0 }, { maxResultBytes }) {
    const found = findEmoji(query);
    const asked = found.slice(offset, offset + limit).map(toMatch);
    const matches = asked.slice(0, countFitting(asked, maxResultBytes - FRAME_BYTES));
    const next = offset + matches.length;
    const totalCount = found.length;
    return { totalCount, offset, truncated: next < totalCount, notice: writeNotice(totalCount, next), matches };
  },
});
