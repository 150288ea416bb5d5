import { expect, test } from "vitest";
import { listDoubts } from "../../src/draft/doubts.ts";
import { overlaySchema } from "../../src/overlay/schema.ts";
import { draftOf, gives, object, specWith, text } from "../support/models.ts";

const spec = specWith({
  "/books": { get: { operationId: "listBooks" } },
  "/books/cancel": { post: { operationId: "cancelBooks" } },
  "/books/check": { post: { operationId: "checkBooks" } },
  "/books/twirl": { post: { operationId: "twirlBooks" } },
  "/keys": { get: { operationId: "listKeys", ...gives(object({ key: text })) } },
});

test("a draft's doubts are listed with their places, the riskiest first", () => {
  expect(listDoubts(overlaySchema.parse(draftOf(spec)))).toMatchObject([
    { subject: "checkBooks", guess: "read", at: ["operations", "checkBooks", "review"] },
    { subject: "twirlBooks", guess: "write", reason: "nothing says what it does" },
    { subject: "cancelBooks", guess: "destructive" },
    { subject: "listKeys.key", guess: "secret", at: ["reviewSecrets", "listKeys.key"] },
  ]);
});

test("removing the key at a doubt's place clears it", () => {
  const draft = draftOf(spec);
  for (const { at } of listDoubts(overlaySchema.parse(draft))) {
    const parent = at.slice(0, -1).reduce((node, key) => node[key], draft);
    delete parent[at.at(-1)];
  }
  expect(listDoubts(overlaySchema.parse(draft))).toEqual([]);
});
