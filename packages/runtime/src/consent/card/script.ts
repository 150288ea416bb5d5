import { CARD_KEY, CARD_TOOL } from "./names.ts";

/** Runs in the host's frame and speaks MCP Apps 2026-01-26 itself, since the official view library is 225 kB. */
export const CARD_SCRIPT = `
const main = document.querySelector("main");
const waiting = new Map();
let lastId = 0;
let hostCapabilities = {};
let secret;

function send(message) {
  parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
}

function request(method, params) {
  const id = ++lastId;
  send({ id, method, params });
  return new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
}

function applyTheme(context) {
  if (context?.theme) document.documentElement.dataset.theme = context.theme;
}

function add(tag, text) {
  const element = main.appendChild(document.createElement(tag));
  element.textContent = text;
  return element;
}

function show(result) {
  const card = result._meta?.["${CARD_KEY}"];
  if (!card?.secret) return false;
  secret = card.secret;
  main.innerHTML = card.html;
  return true;
}

function showOutcome(heading, text) {
  main.replaceChildren();
  const title = add("h1", heading);
  title.tabIndex = -1;
  title.focus();
  add("pre", text).tabIndex = 0;
}

// The API's words go into the model's context. They are never put in the person's mouth.
async function report(summary, text, isKept) {
  const content = [{ type: "text", text: summary + "\\n" + text }];
  const isShared = await request("ui/update-model-context", { content }).then(() => true, () => false);
  const advice = isKept && !isShared ? " Make the same call again to get its result." : "";
  const message = { role: "user", content: [{ type: "text", text: summary + advice }] };
  const isSent = await request("ui/message", message).then((reply) => !reply.isError, () => false);
  if (!isSent) add("p", "Tell the assistant that you have answered.").className = "note";
}

async function answer(approve) {
  for (const button of main.querySelectorAll("button")) button.disabled = true;
  const keep = !hostCapabilities.updateModelContext;
  const call = { name: "${CARD_TOOL}", arguments: { secret, approve, keep } };
  const result = await request("tools/call", call).catch(() => undefined);
  if (!result) {
    const text = "The server's reply did not arrive. Check whether the request took effect before it is sent again.";
    showOutcome("The outcome is unknown", text);
    return report("The answer on the card got no reply, so its outcome is unknown.", text, false);
  }
  if (show(result)) return main.querySelector("h1").focus();

  const text = result.content.filter((part) => part.type === "text").map((part) => part.text).join("\\n");
  const { heading = "This card is closed", summary } = result._meta?.["${CARD_KEY}"] ?? {};
  showOutcome(heading, text);
  if (summary) await report(summary, text, keep);
}

// A host's frame need not allow forms, so the click is handled instead.
main.addEventListener("click", (event) => {
  if (event.target.name !== "approve") return;
  event.preventDefault();
  answer(event.target.value === "true");
});

addEventListener("message", ({ source, data }) => {
  if (source !== parent || data?.jsonrpc !== "2.0") return;
  const { id, method, params, result, error } = data;
  if (method === "ui/notifications/tool-result") show(params);
  else if (method === "ui/notifications/host-context-changed") applyTheme(params);
  else if (method === "ping" || method === "ui/resource-teardown") send({ id, result: {} });
  else if (method && id !== undefined) send({ id, error: { code: -32601, message: "Method not found" } });
  else if (error) waiting.get(id)?.reject(error);
  else waiting.get(id)?.resolve(result);
});

const host = await request("ui/initialize", {
  protocolVersion: "2026-01-26",
  appInfo: { name: "approval-card", version: "1" },
  appCapabilities: {},
});
hostCapabilities = host.hostCapabilities;
applyTheme(host.hostContext);
send({ method: "ui/notifications/initialized" });
new ResizeObserver(() => {
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  send({ method: "ui/notifications/size-changed", params: { height } });
}).observe(document.body);
`;
