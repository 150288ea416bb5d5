import { gemoji } from "gemoji";
import { countFitting } from "opmint/runtime";
import { implement } from "../../generated/tools/ntfy_search_emoji_tags.ts";

/** For the counts and the notice. */
const FRAME_BYTES = 150;

export default implement({
  run({ query = "", limit = 25, offset = 0 }, { maxResultBytes }) {
    // As people write them: `:tada:`, `Thumbs Up`, or the emoji itself.
    const wanted = query.toLowerCase().replace(/[\s:_]/g, "");
    const bare = (name: string): string => name.replaceAll("_", "");
    const isExact = ({ names }: { names: string[] }): boolean => names.map(bare).includes(wanted);
    const found = gemoji
      .filter(({ emoji, names }) => emoji === wanted || names.some((name) => bare(name).includes(wanted)))
      .sort((a, b) => Number(isExact(b)) - Number(isExact(a)));

    const asked = found
      .slice(offset, offset + limit)
      .map(({ emoji, names: [tag, ...aliases] }) => ({ tag, emoji, ...(aliases.length > 0 && { aliases }) }));
    const matches = asked.slice(0, countFitting(asked, maxResultBytes - FRAME_BYTES));
    const next = offset + matches.length;
    const truncated = next < found.length;
    const notice = truncated
      ? `For more, repeat with offset ${next}.`
      : found.length
        ? undefined
        : "No emoji has this name. Any other tag shows as text.";
    return { totalCount: found.length, offset, truncated, notice, matches };
  },
});
