import { readFileSync, statSync } from "node:fs";
import { unescape as percentDecode } from "node:querystring";
import { fail, ProblemsError } from "../util/problems.ts";
import { LIMITS } from "./limits.ts";

const MAX_REDIRECTS = 10;
const HARMLESS_QUERY_KEYS = /^(format|f|type|output|version|api-version|v|ref|ref_type|at|raw|inline|group|lang)$/i;

export const isUrl = (location: string): boolean => /^https?:\/\//i.test(location);

/** A URL that is safe to show and to commit: no user, password or fragment, and no query value that may be a key. */
export function publicUrl(location: string | URL): string {
  const url = new URL(location);
  url.username = url.password = url.hash = "";
  for (const name of [...url.searchParams.keys()]) {
    if (!HARMLESS_QUERY_KEYS.test(name)) url.searchParams.delete(name);
  }
  return url.href;
}

/** UTF-8, or UTF-16 with its byte order mark, which is what Windows PowerShell's `>` writes. */
function decode(bytes: Uint8Array, file: string): string {
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[Buffer.from(bytes.subarray(0, 2)).toString("hex")] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    fail({ file, message: "is not UTF-8 text", fix: "Save it as UTF-8." });
  }
}

function tooLarge(file: string): never {
  fail({ file, message: `takes the document past the limit of ${LIMITS.bytes / 1e6} MB` });
}

export function readLocal(file: string, maxBytes: number = LIMITS.bytes): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) fail({ file, message: "does not exist" });
  if (stats.isDirectory()) fail({ file, message: "is a folder, not a file" });
  if (!stats.isFile()) fail({ file, message: "is not a regular file" });
  if (stats.size > maxBytes) tooLarge(file);
  return decode(readFileSync(file), file);
}

export interface DownloadOptions {
  maxBytes: number;
  /** Its user and password are sent as basic auth, to its own origin alone. */
  login: URL;
  /** These too go only to that origin. By lower-case name. */
  headers?: Readonly<Record<string, string>> | undefined;
  mayRedirectTo(url: URL): boolean;
}

/** `url` is where the text came from in the end, which is what its references are relative to. */
export async function download(start: URL, options: DownloadOptions): Promise<{ url: URL; text: string }> {
  const file = publicUrl(start);
  const signal = AbortSignal.timeout(LIMITS.downloadSeconds * 1000);
  try {
    let url = start;
    for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
      url = new URL(url);
      url.username = url.password = url.hash = "";
      const response = await fetch(url, { redirect: "manual", signal, headers: buildHeaders(url, options) });
      if (response.ok) return { url, text: decode(await readBody(response, options.maxBytes, file), file) };
      await response.body?.cancel();
      const location = response.status < 400 && response.headers.get("location");
      if (!location) failWithStatus(file, response);
      url = new URL(location, url);
      if (!isUrl(url.href) || !options.mayRedirectTo(url)) {
        fail({ file, message: `redirects to ${publicUrl(url)}, which is not allowed` });
      }
    }
    fail({ file, message: `redirects more than ${MAX_REDIRECTS} times` });
  } catch (error) {
    if (error instanceof ProblemsError || !(error instanceof Error)) throw error;
    if (signal.aborted) fail({ file, message: `did not arrive within ${LIMITS.downloadSeconds} s` });
    const cause = error.cause instanceof Error ? error.cause.message : "";
    fail({ file, message: `could not be downloaded: ${cause || error.message}` });
  }
}

function failWithStatus(file: string, { status, statusText }: Response): never {
  const message = `answered ${status} ${statusText}`.trim();
  if (status !== 401 && status !== 403) fail({ file, message });
  fail({ file, message, fix: 'If it needs a credential, give a good one with --header "Name: value".' });
}

function buildHeaders(url: URL, { login, headers: given }: DownloadOptions): Record<string, string> {
  const headers = { accept: "application/json, application/yaml, */*;q=0.5", "user-agent": "opmint" };
  if (url.origin !== login.origin) return headers;
  if (!login.username && !login.password) return { ...headers, ...given };
  const pair = percentDecode(`${login.username}:${login.password}`);
  return { ...headers, authorization: `Basic ${Buffer.from(pair).toString("base64")}`, ...given };
}

async function readBody(response: Response, maxBytes: number, file: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > maxBytes) tooLarge(file);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
