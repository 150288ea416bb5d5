import { expect, test } from "vitest";
import { buildReplyButtons, isReplyButton } from "../../../src/custom/publish/buttons.ts";

const address = { url: "https://push.test/ntfy", topic: "ask" };
const TOPIC = "https://push.test/ntfy/ask";
const check = (button) => isReplyButton({ action: "http", label: "Yes", ...button }, address);

test.each([
  { url: TOPIC, body: "yes" },
  { url: TOPIC, method: "put", headers: { "X-Title": "Answer", "Content-Type": "text/plain" } },
  { url: `${TOPIC}/publish?message=yes&priority=1`, method: "GET" },
  { url: `${address.url}/`, body: '{"topic":"ask","message":"yes"}' },
  ...buildReplyButtons(["Ja"], "Löschen? (50% & mehr) 'x' 🎉\n".repeat(9), address),
])("%j only replies", (button) => {
  expect(check(button)).toBe(true);
});

test.each([
  { url: `${TOPIC}2` },
  { url: `${TOPIC}/../other` },
  { url: `${TOPIC}/abc/clear`, method: "PUT" },
  { url: `${TOPIC}/abc` },
  { url: TOPIC, method: "DELETE" },
  { url: `${TOPIC}?email=a%40b.test` },
  { url: `${TOPIC}?title=a;email=b` },
  { url: `${TOPIC}?%65mail=a` },
  { url: TOPIC, headers: { "X-Call": "+15550100" } },
  { url: TOPIC, headers: { Authorization: "Bearer x" } },
  { url: "https://push.test.example/ntfy/ask" },
  { url: "http://push.test/ntfy/ask" },
  { url: address.url, body: '{"topic":"other"}' },
  { url: address.url, body: '{"topic":"ask","Topic":"other"}' },
  { url: address.url, body: '{"topic":"ask","email":"a@b.test"}' },
  { url: address.url, body: "null" },
  { action: "broadcast" },
])("%j does more, so the person is asked", (button) => {
  expect(check(button)).toBe(false);
});
