import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { saveOverlay } from "../../src/commands/files.ts";
import { stepThrough } from "../../src/commands/review.ts";
import { generate, pull, review } from "../../src/index.ts";
import { folderWith } from "../support/folders.ts";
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
  await keepAll(overlays);
  expect(await review({ overlays })).toMatchObject([{ drafts: [] }]);
});

it("drafts a secret whose reason was left in the overlay", async () => {
  const { overlay, overlays } = await outgrow();
  edit(overlay, (text) => `${text}reviewSecrets:\n  Pet.pin: my own note\n`);
  await generate({ overlays, draft: true });

  const { secrets, reviewSecrets } = parse(readFileSync(overlay, "utf8"));
  expect(secrets).toContain("Pet.pin");
  expect(reviewSecrets).toEqual({ "Pet.pin": "my own note" });
});

it("keeps a byte order mark and CRLF through each command that edits", async () => {
  const { overlay, overlays, root } = await outgrow();
  edit(overlay, (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`);
  const moved = join(root, "moved.json");
  writeFileSync(moved, JSON.stringify(shop()));
  await generate({ overlays, draft: true });
  await keepAll(overlays);
  await pull({ overlay, from: moved });

  const text = readFileSync(overlay, "utf8");
  expect(text).toMatch(/^\ufeff.*moved\.json.* # GET \/vets\r\n/s);
  expect(text).not.toMatch(/(?<!\r)\n/);
});

it.each([
  ["fffe6100", "fffee900"],
  ["feff0061", "feff00e9"],
  ["61", "c3a9"],
])("saves in the encoding that the overlay had: %s", (before, after) => {
  const file = join(folderWith({}), "shop.overlay.yaml");
  writeFileSync(file, before, "hex");
  saveOverlay(file, "é");
  expect(readFileSync(file, "hex")).toBe(after);
});
