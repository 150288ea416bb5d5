// Each case is a small document with calls and the exact request that each must produce.
// All of them are generated into one package, so that the compiler, Biome and the bundler run once.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { typecheckPackage } from "../packages/generator/src/bundle/typescript.ts";
import { writeFile } from "../packages/generator/src/commands/files.ts";
import { format } from "../packages/generator/src/emit/format.ts";
import { modelOf, sourcesOf } from "../packages/generator/test/support/models.ts";
import { requestFaults, resultFaults } from "./runner/expect.mjs";
import { connect } from "./runner/mcp.mjs";
import { openSettings } from "./runner/settings.mjs";
import { startUpstream } from "./runner/upstream.mjs";
import { opmint } from "./support/opmint.ts";
import { portabilityFaults } from "./support/portable.mjs";

const folder = join(import.meta.dirname, "cases");
// `CASES=a,b` generates only those, which is quicker than filtering the tests by name.
const chosen = process.env.CASES?.split(",").map((name) => `${name}.json`);
const files = chosen ?? readdirSync(folder).filter((file) => file.endsWith(".json"));
const cases = files.map((file) => ({
  name: basename(file, ".json"),
  ...JSON.parse(readFileSync(join(folder, file), "utf8")),
}));
const dir = mkdtempSync(join(tmpdir(), "opmint-cases-"));
const NOT_OPERATIONS = /^(summary|description|servers|parameters|x-.*)$/;

beforeAll(async () => {
  const generated = cases.flatMap(({ name, spec, overlay }) => {
    const { model, problems } = modelOf(spec, overlay);
    problems.throwIfAny();
    return sourcesOf(model, `src/${name}`);
  });
  for (const [path, text] of await format(new Map(generated))) writeFile(join(dir, path), text);
  const loaders = cases.map(({ name }) => `["${name}", () => import("./${name}/src/generated/index.ts")]`);
  const main = `import { run } from "opmint/runtime";
    const load = new Map([${loaders}]).get(process.env.CASE ?? "");
    if (load) await run((await load()).default);`;
  writeFile(join(dir, "src/main.ts"), main);
  writeFile(join(dir, "package.json"), JSON.stringify({ name: "cases", type: "module", bin: "dist/main.js" }));
  await opmint(dir, "build", ".");
});
afterAll(() => rmSync(dir, { recursive: true, force: true }));

test("the generated code passes the strict compiler", () => {
  expect(() => typecheckPackage(dir)).not.toThrow();
}, 180_000);

test("the generated code passes Biome's default rules", () => {
  writeFile(join(dir, "biome.json"), JSON.stringify({ formatter: { indentStyle: "space", lineWidth: 120 } }));
  const biome = join(import.meta.dirname, "../node_modules/@biomejs/biome/bin/biome");
  const args = [biome, "check", "--error-on-warnings", ...cases.map(({ name }) => `src/${name}/src`)];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: dir, encoding: "utf8" });
  expect(status, stderr).toBe(0);
});

test.for(cases)("$name", async ({ name, spec, env, baseUrlPath = "", tools: names, calls }) => {
  const upstream = await startUpstream();
  onTestFinished(() => upstream.close());
  const settings = { ...openSettings(upstream.url + baseUrlPath), ...env, CASE: name };
  const server = await connect(process.execPath, [join(dir, "dist/main.js")], settings);
  onTestFinished(() => void server.close());

  const tools = await server.listTools();
  const keys = Object.values<object>(spec.paths).flatMap((item) => Object.keys(item));
  expect([...portabilityFaults(tools)]).toEqual([]);
  if (names) expect(tools.map((tool) => tool.name).sort()).toEqual(names.toSorted());
  else expect(tools).toHaveLength(keys.filter((key) => !NOT_OPERATIONS.test(key)).length);

  for (const [index, call] of calls.entries()) {
    Object.assign(upstream, { requests: [], reply: call.reply });
    const result = await server.call(call.tool, call.arguments);
    const faults = [
      ...requestFaults(upstream.requests, call.expectRequest),
      ...resultFaults(result, call.expectResult),
    ];
    expect.soft(faults, `call ${index + 1} (${call.tool})`).toEqual([]);
  }
});
