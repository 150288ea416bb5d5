import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { getVariableName, settingsSchema } from "@opmint/runtime/contract";
import { format } from "../emit/format.ts";
import type { Model } from "../model/types.ts";
import { generatorManifest } from "../util/installation.ts";
import { readText } from "../util/package-json.ts";
import { readIdentity } from "./identity.ts";
import { buildBundleManifest, buildRegistryEntry } from "./manifests.ts";
import { BUNDLE_FILE, REGISTRY_FILE, TEXT_FILES } from "./marks.ts";
import { listToolsetSections } from "./reference.ts";
import { render } from "./render.ts";
import { listVariables } from "./variables.ts";
import { renderWranglerConfig } from "./wrangler.ts";

function readNotes(dir: string): string {
  const file = join(dir, "NOTES.md");
  if (!existsSync(file)) return "";
  return readText(file).replaceAll("\r\n", "\n").trim();
}

/**
 * The docs and manifests that `gen` keeps current, by path in the package. Besides the model they depend on the
 * package's own package.json and NOTES.md.
 */
export async function renderPackageFiles(model: Model, dir: string): Promise<Map<string, string>> {
  const { api } = model;
  const identity = readIdentity(dir, api.name);
  const variables = listVariables(model);
  const description = model.description ?? `An MCP server for ${api.title}.`;
  const variable = Object.fromEntries(
    Object.keys(settingsSchema.shape).map((name) => [name, getVariableName(api, name)]),
  );
  const findDefault = (setting: string): string | undefined =>
    variables.find(({ name }) => name === variable[setting])?.default;

  const texts = render("package", TEXT_FILES, {
    ...identity,
    description,
    key: api.name,
    node: generatorManifest.engines.node,
    path: posix.join("/path/to", identity.command, identity.bin),
    outdir: `${posix.dirname(identity.bin)}/`,
    outroot: identity.bin.split("/")[0],
    bundle: `${identity.command}.mcpb`,
    notes: readNotes(dir),
    variable,
    variables,
    examples: variables.filter(({ example }) => example),
    port: Number(findDefault("MCP_PORT")),
    endpoint: `http://127.0.0.1:${findDefault("MCP_PORT")}${findDefault("MCP_PATH")}`,
    toolsets: listToolsetSections(model),
    skipped: model.skipped.map(({ method, path, reason }) => ({ route: `${method} ${path}`, reason })),
  });

  const listing = { ...identity, title: api.title, description, variables: variables.filter(({ asked }) => asked) };
  const manifests = new Map([
    [REGISTRY_FILE, JSON.stringify(buildRegistryEntry(listing), null, 2)],
    [BUNDLE_FILE, JSON.stringify(buildBundleManifest(listing), null, 2)],
  ]);
  return new Map([...texts, ...renderWranglerConfig(dir, identity), ...(await format(manifests))]);
}
