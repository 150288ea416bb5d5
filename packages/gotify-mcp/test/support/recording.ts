import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export interface Request {
  /** `GET /message?limit=5` */
  line: string;
  /** A token, or `user:password`. */
  credential?: string;
  type?: string;
  body?: unknown;
}

export interface Reply {
  status: number;
  type?: string;
  cookie?: string;
  body?: string;
}

export interface Exchange {
  /** The tool whose call was in flight; `test` for the scenario's own requests. */
  by: string;
  request: Request;
  reply: Reply;
  /** What Gotify pushed to open streams after this request and before the next. */
  frames?: string[];
}

const folder = join(import.meta.dirname, "../recordings");

export function recordedVersions(): string[] {
  return readdirSync(folder).sort().reverse();
}

export function recordedScenarios(version: string): string[] {
  return readdirSync(join(folder, version)).map((file) => file.replace(".jsonl", ""));
}

export function load(version: string, scenario: string): Exchange[] {
  const lines = readFileSync(join(folder, version, `${scenario}.jsonl`), "utf8").trim();
  return lines.split("\n").map((line) => JSON.parse(line));
}

/** Every token that Gotify handed out in these exchanges. */
export function tokensIn(exchanges: Exchange[]): string[] {
  const replies = exchanges.map(({ reply }) => `${reply.body} ${reply.cookie}`).join();
  return [...new Set(Array.from(replies.matchAll(/(?:"token":"|client-token=)([\w.-]+)/g), ([, token]) => token))];
}

/** Writes one exchange a line, with each token replaced by a fake of the same shape. */
export function save(version: string, scenario: string, exchanges: Exchange[]): void {
  let text = exchanges.map((exchange) => `${JSON.stringify(exchange)}\n`).join("");
  for (const [index, token] of tokensIn(exchanges).entries()) {
    const prefix = token.slice(0, token.startsWith("gtfy") ? 6 : 1);
    text = text.replaceAll(token, `${prefix}Fake${index}`.padEnd(token.length, "x"));
  }
  const file = join(folder, version, `${scenario}.jsonl`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}
