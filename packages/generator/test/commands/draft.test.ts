import { readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { stepThrough } from "../../src/commands/review.ts";
import { check, generate, pull, review } from "../../src/index.ts";
import { edit, project, shop } from "./support.ts";

const DOUBT = "its name suggests a secret";

/** A package whose document has gained an operation, a plain secret and a doubtful one. */
async function outgrow() {
  const made = await project();
  const document = shop();
  Object.assign(document.paths, { "/vets": { get: { operationId: "listVets" } } });
  Object.assign(document.components.schemas.Pet.properties, { password: { type: "string" }, pin: { type: "string" } });
  writeFileSync(made.spec, JSON.stringify(document));
  return made;
}

const keepAll = (overlays) => stepThrough(overlays, { say() {}, ask: async () => "keep" });
const toFlow = (text) => stringify(parse(text), { collectionStyle: "flow" });

it.each([
  ["block style", (text) => text],
  ["block style with CR line ends", (text) => text.replaceAll("\n", "\r")],
  ["flow style", toFlow],
  ["flow style under one key", (text) => text.replace("secrets: []", "secrets: [Pet.name]")],
])("marks each draft, and keeps the reason for a doubt, in %s", async (_, restyle) => {
  const { overlay, overlays } = await outgrow();
  edit(overlay, restyle);
  await generate({ overlays, draft: true });

  const [{ drafts }] = await review({ overlays });
  expect(Object.fromEntries(drafts.map(({ subject, reason }) => [subject, reason]))).toEqual({
    listVets: "`opmint gen --draft` added it.",
    "Pet.password": "`opmint gen --draft` added it.",
    "Pet.pin": DOUBT,
  });
  expect(await check({ overlays, requireReview: true })).toMatchObject([{ ok: false }]);
  await keepAll(overlays);
  expect(await check({ overlays, requireReview: true })).toMatchObject([{ ok: true }]);
});

it("drafts a secret whose reason was left in the overlay", async () => {
  const { overlay, overlays } = await outgrow();
  edit(overlay, (text) => `${text}reviewSecrets:\n  Pet.pin: my own note\n`);
  await generate({ overlays, draft: true });

  const { secrets, reviewSecrets } = parse(readFileSync(overlay, "utf8"));
  expect(secrets).toContain("Pet.pin");
  expect(reviewSecrets).toEqual({ "Pet.pin": "my own note" });
});

it.each([
  ["utf-8", (text) => Buffer.from(text)],
  ["utf-16le", (text) => Buffer.from(text, "utf16le")],
  ["utf-16be", (text) => Buffer.from(text, "utf16le").swap16()],
])("keeps %s, its byte order mark and CRLF through each command that edits", async (encoding, encode) => {
  const { overlay, overlays, root } = await outgrow();
  writeFileSync(overlay, encode(`\ufeff${readFileSync(overlay, "utf8").replaceAll("\n", "\r\n")}`));
  writeFileSync(`${root}/moved.json`, JSON.stringify(shop()));
  await generate({ overlays, draft: true });
  await keepAll(overlays);
  await pull({ overlay, from: `${root}/moved.json` });

  const text = new TextDecoder(encoding, { ignoreBOM: true }).decode(readFileSync(overlay));
  expect(text).toMatch(/^\ufeff.*moved\.json.* # GET \/vets\r\n/s);
  expect(text).not.toMatch(/(?<!\r)\n/);
});
