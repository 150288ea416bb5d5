import { expect, it } from "vitest";
import { buildOverlayJsonSchema } from "../../src/overlay/json-schema.ts";

it("is committed as the overlay's schema gives it (to update: vitest run json-schema --update)", async () => {
  await expect(`${JSON.stringify(buildOverlayJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(
    "../../overlay.schema.json",
  );
});
