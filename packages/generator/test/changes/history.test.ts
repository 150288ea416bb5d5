import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { check, generate, pull } from "../../src/index.ts";
import { project } from "../commands/support.ts";

const shared = process.env.OPMINT_SHARED;
if (!shared)
  console.warn("Skipping the reports on Gotify's history: set OPMINT_SHARED to a folder with its documents.");
const release = (name: string) => join(shared ?? "", "gotify", `${name}.json`);

it.skipIf(!shared)("reports Gotify's real history", async () => {
  const { overlay, overlays } = await project(readFileSync(release("upstream-2.9.1"), "utf8"));

  await pull({ overlay, from: release("upstream-3.0.0") });
  const [stopped] = await generate({ overlays });
  expect(stopped?.ok).toBe(false);
  expect(
    stopped?.changes
      .filter(({ rule }) => rule === "operation-unlisted")
      .map(({ subject }) => subject)
      .sort(),
  ).toEqual(
    "elevateClient externalAuthorize externalToken getInfo localLogin logout oidcCallback oidcElevate oidcLogin updateAppSecurity".split(
      " ",
    ),
  );
  expect(stopped?.changes).toContainEqual(
    expect.objectContaining({ subject: "create_message", rule: "argument-added", argument: "appid" }),
  );

  const [drafted] = await generate({ overlays, draft: true });
  expect(drafted?.problems).toEqual([]);
  expect(drafted?.changes.filter(({ rule }) => rule === "tool-added")).toHaveLength(10);

  await pull({ overlay, from: release("reconstructed-3.1.1") });
  const [minor] = await generate({ overlays });
  expect(minor?.ok).toBe(true);
  expect(minor?.changes.filter(({ level }) => level === "breaking")).toEqual([]);
  expect(await check({ overlays })).toMatchObject([{ ok: true, changes: [] }]);
});
