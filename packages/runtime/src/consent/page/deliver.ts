import { listDetails, type Question } from "../../call/question.ts";
import type { Runtime } from "../../call/scope.ts";
import { NoReply } from "../../host/transport.ts";
import { toJson } from "../../util/json.ts";
import { mapScalars, valueAt } from "../../util/paths.ts";
import { cutToBytes } from "../../util/text.ts";

/** Push services hold about 4 kB, escapes included. The page has the whole question. */
const MAX_TITLE_BYTES = 250;
const MAX_DETAIL_BYTES = 1200;
const MAX_REPLY_BYTES = 65_536;

function buildNotification({ settings }: Runtime, question: Question, url: string): string {
  const details = cutToBytes(listDetails(question, MAX_DETAIL_BYTES).lines.join("\n"), MAX_DETAIL_BYTES);
  const fields = Object.entries(settings.APPROVAL_FIELDS ?? {}).map(([name, value]) => [
    name,
    mapScalars(value, (scalar) => (typeof scalar === "string" ? scalar.replaceAll("{url}", () => url) : scalar)),
  ]);
  return toJson({
    title: cutToBytes(question.title, MAX_TITLE_BYTES),
    // The link comes first, so that no address in the request can be taken for it.
    message: `Approve or decline: ${url}\n\n${details}`,
    url,
    ...Object.fromEntries(fields),
  });
}

function explainNoReply(error: unknown): string {
  if (!(error instanceof NoReply)) return "cannot be reached through the proxy";
  if (error.kind === "timeout") return "did not answer in time";
  return `cannot be reached (${valueAt(error.cause, ["code"]) ?? error.kind})`;
}

/** Neither the address, which holds a token, nor the reply, which may repeat the link, is ever quoted. */
async function post({ settings, transport }: Runtime, url: string, body: string): Promise<string | undefined> {
  const { host } = new URL(url);
  const request = { method: "POST", url, headers: new Map([["content-type", "application/json"]]), body };
  const limits = { timeoutMs: settings.TIMEOUT_MS, maxBytes: MAX_REPLY_BYTES, maxStreamBytes: MAX_REPLY_BYTES };
  try {
    const { status } = await transport.exchange(request, limits);
    return status >= 200 && status < 300 ? undefined : `${host} answered ${status}`;
  } catch (error) {
    return `${host} ${explainNoReply(error)}`;
  }
}

async function open({ env }: Runtime, link: string): Promise<string | undefined> {
  const { openBrowser } = await import("../../host/node/browser.ts");
  return openBrowser(link, env).then(
    () => undefined,
    (error: Error) => error.message,
  );
}

/** Brings the link to the person. Gives the problem if that fails. */
export function deliverLink(runtime: Runtime, question: Question, link: string): Promise<string | undefined> {
  const { APPROVAL_VIA: via = "browser" } = runtime.settings;
  if (via === "browser") return open(runtime, link);
  return post(runtime, via, buildNotification(runtime, question, link));
}
