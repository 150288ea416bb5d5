import { oneLine } from "../util/escapes.ts";
import { generatorManifest } from "../util/installation.ts";
import type { Identity } from "./identity.ts";
import { GENERATED_MARK } from "./marks.ts";
import type { Variable } from "./variables.ts";

export interface Listing extends Identity {
  title: string;
  description: string;
  /** The variables that an installer asks for. */
  variables: Variable[];
}

const REGISTRY_SCHEMA = "https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json";
const REGISTRY_TEXT_LIMIT = 100;

/** JSON has no comments, so the mark goes under `_meta`, which both formats keep for such additions. */
const MARK = { note: `${GENERATED_MARK}.` };

function fitRegistryText(text: string): string {
  const characters = [...oneLine(text)];
  if (characters.length <= REGISTRY_TEXT_LIMIT) return characters.join("");
  return `${characters.slice(0, REGISTRY_TEXT_LIMIT - 1).join("")}…`;
}

/** `server.json`, the entry for the MCP registry. */
export function buildRegistryEntry({ name, mcpName, version, title, description, variables }: Listing): object {
  return {
    $schema: REGISTRY_SCHEMA,
    name: mcpName,
    title: fitRegistryText(title),
    description: fitRegistryText(description),
    version,
    packages: [
      {
        registryType: "npm",
        identifier: name,
        version,
        transport: { type: "stdio" },
        environmentVariables: variables.map((variable) => ({
          name: variable.name,
          description: variable.description,
          isRequired: variable.required,
          isSecret: variable.secret,
          default: variable.preset,
        })),
      },
    ],
    _meta: { "io.modelcontextprotocol.registry/publisher-provided": MARK },
  };
}

/** Every field is text: a tick box cannot be left unset, and for ALLOW_WRITES unset differs from `false`. */
function buildBundleField({ name, description, required, secret, preset = "" }: Variable): object {
  const field = { type: "string", title: name, description, required, sensitive: secret };
  // Without a default, a host passes the placeholder itself for a field that was left blank.
  return required ? field : { ...field, default: preset };
}

/** `manifest.json`, which makes the built package an MCP bundle. */
export function buildBundleManifest(listing: Listing): object {
  const byKey = listing.variables.map((variable) => [variable.name.toLowerCase(), variable] as const);
  return {
    manifest_version: "0.3",
    name: listing.command,
    display_name: listing.title,
    version: listing.version,
    description: listing.description,
    author: { name: listing.author },
    license: listing.license,
    server: {
      type: "node",
      entry_point: listing.bin,
      mcp_config: {
        command: "node",
        args: [`\${__dirname}/${listing.bin}`],
        env: Object.fromEntries(byKey.map(([key, { name }]) => [name, `\${user_config.${key}}`])),
      },
    },
    // The tool list depends on the settings.
    tools_generated: true,
    compatibility: { runtimes: { node: generatorManifest.engines.node } },
    user_config: Object.fromEntries(byKey.map(([key, variable]) => [key, buildBundleField(variable)])),
    _meta: { opmint: MARK },
  };
}
