// The frame of everything that a server shows in a browser: one style, no outside resource, a strict policy.

import { sha256 } from "../../util/hash.ts";

export interface View {
  title: string;
  /** HTML. All text in it must have passed `escapeHtml`. */
  body: string;
  script?: string;
  /** The origins that a form may lead to besides the page's own, redirects included. */
  formTargets?: readonly string[];
}

const LIGHT = "color-scheme: light; --page: #fff; --text: #1c1f24; --soft: #59616c; --box: #f2f4f7; --warn: #fff3d6;";
const DARK = "color-scheme: dark; --page: #16181c; --text: #e9ebee; --soft: #a3abb6; --box: #24282e; --warn: #3d3010;";

const STYLE = `
:root { ${LIGHT} }
@media (prefers-color-scheme: dark) { :root:not([data-theme="light"]) { ${DARK} } }
:root[data-theme="dark"] { ${DARK} }
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); font: 1rem/1.45 system-ui, sans-serif; }
main { max-width: 40rem; margin: 0 auto; padding: 1.25rem; overflow-wrap: anywhere; }
main:empty { display: none; }
h1 { margin: 0 0 1rem; font-size: 1.25rem; line-height: 1.3; }
h1:focus { outline: none; }
pre, .warning { margin: 0 0 .75rem; padding: .75rem; border-radius: .5rem; }
pre { max-height: 24rem; overflow-y: auto; background: var(--box); font: .875rem/1.5 ui-monospace, monospace; white-space: pre-wrap; }
.warning { background: var(--warn); }
.note { color: var(--soft); font-size: .875rem; }
.error { padding: .75rem; border: 2px solid #d6452f; border-radius: .5rem; }
.field { display: block; margin-top: 1rem; font-weight: 600; }
.field input { display: block; width: 100%; min-height: 2.75rem; margin-top: .25rem; padding: 0 .75rem; border: 1px solid var(--soft); border-radius: .5rem; background: none; color: inherit; font: inherit; }
.field + .note { margin-top: .25rem; }
.option { display: flex; gap: .5rem; align-items: center; min-height: 2.75rem; }
.choices { display: flex; gap: .75rem; margin-top: 1.25rem; }
button { flex: 1; min-height: 3rem; border: 1px solid var(--soft); border-radius: .5rem; background: none; color: inherit; font: inherit; font-weight: 600; cursor: pointer; }
button.primary { border-color: transparent; background: #1f5fd6; color: #fff; }
button:disabled { opacity: .5; cursor: default; }
:focus-visible { outline: 3px solid var(--text); outline-offset: 2px; }
`;

/** Safe between tags and in a quoted attribute. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

async function hashSource(text: string): Promise<string> {
  return `'sha256-${await sha256(text, "base64")}'`;
}

async function buildPolicy({ script, formTargets = [] }: View): Promise<string> {
  const rules = [
    "default-src 'none'",
    `style-src ${await hashSource(STYLE)}`,
    ["form-action 'self'", ...formTargets].join(" "),
    "base-uri 'none'",
  ];
  if (script) rules.push(`script-src ${await hashSource(script)}`);
  return rules.join("; ");
}

/** The policy is in the document too, since a card comes without headers. */
export async function renderDocument(view: View): Promise<string> {
  const script = view.script ? `<script type="module">${view.script}</script>` : "";
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${escapeHtml(await buildPolicy(view))}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(view.title)}</title>
<style>${STYLE}</style>
</head>
<body><main>${view.body}</main>${script}</body>
</html>`;
}

/** A page that cannot be framed, cached or indexed, and that does not pass its address on. */
export async function respondWithPage(status: number, view: View): Promise<Response> {
  const headers = {
    "content-type": "text/html; charset=utf-8",
    "content-security-policy": `${await buildPolicy(view)}; frame-ancestors 'none'`,
    "x-frame-options": "DENY",
    "x-content-type-options": "nosniff",
    "x-robots-tag": "noindex",
    "referrer-policy": "no-referrer",
    "cache-control": "no-store",
  };
  return new Response(await renderDocument(view), { status, headers });
}

/** A heading and a sentence. */
export function renderNotice(heading: string, text: string): string {
  return `<h1>${escapeHtml(heading)}</h1><p>${escapeHtml(text)}</p>`;
}
