import type { ConsentDescription } from "@cloudflare/workers-oauth-provider";
import type { Runtime } from "../../../call/scope.ts";
import { escapeHtml, renderNotice, respondWithPage } from "../../../consent/view/frame.ts";
import { takeBytes } from "../../../util/text.ts";
import { isDocumentUrl } from "./client-document.ts";
import { type Field, type Method, nameInputs } from "./method.ts";

export interface SignInPage {
  client: ConsentDescription;
  method: Method;
  /** Shows that the form came from this page. */
  proof: string;
  /** `forced` where the server or the client leaves no choice. */
  readOnly: boolean | "forced";
  /** What was wrong with the last attempt. */
  problem?: string;
}

export const START_AGAIN = "Start again from your application.";

const MAX_NAME_BYTES = 80;
/** Browsers hold every later redirect to this too, and neither a client's nor the API's can be known. */
const FORM_TARGETS = ["https:", "http:"];

/** A client chooses its own name, which must not push the rest aside or turn it around. */
export function cleanClientName({ clientName, clientId }: ConsentDescription): string {
  // The library puts the id in place of a missing name.
  if (clientName === clientId) return "An unnamed application";
  return takeBytes(clientName.replace(/[\p{C}\s]+/gu, " ").trim(), MAX_NAME_BYTES);
}

export function labelField({ name }: Field): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}

function renderClient(client: ConsentDescription): string[] {
  const source = isDocumentUrl(client.clientId)
    ? `It is published by <b>${escapeHtml(new URL(client.clientId).host)}</b>.`
    : "Nobody has checked who made it.";
  const place = client.redirectIsLoopback ? "a program on this computer" : `<b>${escapeHtml(client.redirectHost)}</b>`;
  return [
    `<p><b><bdi>${escapeHtml(cleanClientName(client))}</bdi></b> asks to act with your rights. ${source}</p>`,
    `<p>You will return to ${place}, which gets the access:</p>`,
    `<pre>${escapeHtml(new URL(client.redirectUri).href)}</pre>`,
    '<p class="warning">Go on only if you have just asked this application to connect.</p>',
  ];
}

function renderInput(label: string, name: string, attributes: string): string {
  const input = `<input name="${escapeHtml(name)}" ${attributes} autocapitalize="none" spellcheck="false">`;
  return `<label class="field">${escapeHtml(label)}${input}</label>`;
}

function renderField(field: Field, isAlone: boolean): string[] {
  const { user, secret } = nameInputs(field);
  const lines: string[] = [];
  if (field.isPair) {
    lines.push(renderInput("User name", user, 'type="text" autocomplete="username"'));
    lines.push(renderInput("Password", secret, 'type="password" autocomplete="current-password"'));
  } else {
    lines.push(renderInput(isAlone ? "Your key" : labelField(field), secret, 'type="password" autocomplete="off"'));
  }
  const { description } = field.credential;
  if (description) lines.push(`<p class="note">${escapeHtml(description)}</p>`);
  return lines;
}

function renderMethod(runtime: Runtime, method: Method): string[] {
  if (method.kind === "oauth") return [`<p>Next, you sign in at ${escapeHtml(runtime.api.title)} itself.</p>`];
  const isAlone = method.fields.length === 1;
  const lines = method.fields.flatMap((field) => renderField(field, isAlone));
  if (!isAlone) lines.unshift("<p>Give one key or more. The application gets the tools that work with them.</p>");
  return lines;
}

function renderReadOnly(readOnly: SignInPage["readOnly"]): string {
  const states = { forced: " checked disabled", true: " checked", false: "" };
  const input = `<input type="checkbox" name="read_only" value="true"${states[`${readOnly}`]}>`;
  return `<label class="option">${input} Read-only: it can change nothing</label>`;
}

/** Continue comes first in the form, since Enter in a field presses the first button. */
export function showSignIn(runtime: Runtime, status: number, page: SignInPage): Promise<Response> {
  const title = `Sign in to ${runtime.api.title}`;
  const lines = [`<h1>${escapeHtml(title)}</h1>`, ...renderClient(page.client)];
  if (page.problem) lines.push(`<p class="error" role="alert">${escapeHtml(page.problem)}</p>`);
  lines.push(
    '<form method="post">',
    `<input type="hidden" name="proof" value="${escapeHtml(page.proof)}">`,
    ...renderMethod(runtime, page.method),
    renderReadOnly(page.readOnly),
    '<div class="choices">',
    '<button name="approve" value="true" class="primary">Continue</button>',
    '<button name="approve" value="false">Cancel</button>',
    "</div></form>",
    '<p class="note">This server keeps your sign-in encrypted. The application never sees it.</p>',
  );
  return respondWithPage(status, { title, body: lines.join("\n"), formTargets: FORM_TARGETS });
}

export function showProblem(status: number, text: string): Promise<Response> {
  const title = "You are not signed in";
  return respondWithPage(status, { title, body: renderNotice(title, text) });
}
