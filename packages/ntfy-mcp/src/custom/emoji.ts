import { type Gemoji, gemoji } from "gemoji";

/** What notifications commonly mean, and no emoji is named. */
const MEANINGS = [
  {
    words: "success successful succeeded done passed complete completed finished resolved approved healthy",
    tags: ["white_check_mark", "heavy_check_mark", "tada", "green_circle"],
  },
  {
    words: "error errors fail failed failure rejected crash crashed",
    tags: ["x", "rotating_light", "no_entry", "red_circle"],
  },
  { words: "alert critical urgent emergency incident outage", tags: ["rotating_light", "warning", "sos", "fire"] },
  { words: "caution attention degraded", tags: ["warning", "exclamation", "yellow_circle"] },
  { words: "reminder remind deadline scheduled", tags: ["alarm_clock", "bell", "calendar"] },
  { words: "pending waiting progress", tags: ["hourglass_flowing_sand", "hourglass"] },
  { words: "deploy deployed deployment release launch", tags: ["rocket", "package", "ship"] },
  { words: "backup saved disk storage", tags: ["floppy_disk", "cd", "file_cabinet"] },
];

/** As people write them: `:tada:` or `Thumbs Up`. */
function simplify(name: string): string {
  return name.toLowerCase().replace(/[\s:_]/g, "");
}

function findByMeaning(word: string): Gemoji[] {
  const tags = MEANINGS.find(({ words }) => words.split(" ").includes(word))?.tags ?? [];
  return tags.flatMap((tag) => gemoji.filter(({ names }) => names.includes(tag)));
}

/** Exact names come first, then meanings, then parts of names. Descriptions are searched when none of these match. */
export function findEmoji(query: string): Gemoji[] {
  const wanted = simplify(query);
  const exact = gemoji.filter(({ names }) => names.map(simplify).includes(wanted));
  const holdsWanted = (name: string): boolean => simplify(name).includes(wanted);
  const partial = gemoji.filter(({ emoji, names }) => emoji === wanted || names.some(holdsWanted));
  const found = [...new Set([...exact, ...findByMeaning(wanted), ...partial])];
  if (found.length) return found;
  return gemoji.filter(({ description, tags }) => [description, ...tags].some(holdsWanted));
}
