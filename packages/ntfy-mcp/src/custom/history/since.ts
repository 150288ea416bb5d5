import { Failure, parseDuration, parseIsoTime } from "opmint/runtime";

export interface Since {
  /** As ntfy takes it. */
  since: string;
  /** Where the window begins, in Unix seconds, if it is a time. */
  from?: number;
}

export const isMessageId = (text: string): boolean => /^[A-Za-z0-9]{12}$/.test(text);

/** Stays a duration, so that it is counted on ntfy's clock and not on ours. */
function sinceAge(seconds: number): Since {
  const from = Math.floor(Date.now() / 1000) - seconds;
  if (from <= 0) return { since: "all" };
  if (seconds % 3600 === 0) return { since: `${seconds / 3600}h`, from };
  if (seconds % 60 === 0) return { since: `${seconds / 60}m`, from };
  return { since: `${seconds}s`, from };
}

function sinceTime(milliseconds: number): Since {
  const from = Math.max(0, Math.floor(milliseconds / 1000));
  return { since: String(from), from };
}

/** Translates what ntfy does not take: days, weeks, ISO dates and Unix milliseconds. */
export function readSince(given: string): Since {
  const text = given.trim();
  if (/^(all|latest)$/i.test(text)) return { since: text.toLowerCase() };
  if (/^\d{1,10}$/.test(text)) return sinceTime(Number(text) * 1000);
  if (/^\d{13}$/.test(text)) return sinceTime(Number(text));
  const duration = parseDuration(text);
  if (duration !== undefined) return sinceAge(Math.ceil(duration / 1000));
  const time = parseIsoTime(text);
  if (time !== undefined) return sinceTime(time);
  if (isMessageId(text)) return { since: text };
  throw new Failure(
    "invalid",
    "Nothing was sent. since must be an age (30m, 2h, 7d), an ISO date or time, Unix seconds, a message id, all or latest.",
  );
}
