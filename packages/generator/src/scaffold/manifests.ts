import { oneLine } from "../util/escapes.ts";
import { generatorManifest } from "../util/installation.ts";
import type { Identity } from "./identity.ts";
import type { Variable } from "./variables.ts";

export interface Listing extends Identity {
  title: string;
  description: string;
  /** The variables that an installer asks for. */
  variables: Variable[];
}

const REGISTRY_SCHEMA = "https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json";
const REGISTRY_TEXT_LIMIT = 100;

function registryText(text: string): string {
  const characters = [...oneLine(text)];
  const cut = characters.length > REGISTRY_TEXT_LIMIT;
  return cut ? `${characters.slice(0, REGISTRY_TEXT_LIMIT - 1).join("")}…` : characters.join("");
}

/** `server.json`, the entry for the MCP registry. */
export function registryEntry({ name, mcpName, version, title, description, variables }: Listing): object {
  return {
    $schema: REGISTRY_SCHEMA,
    name: mcpName,
    title: registryText(title),
    description: registryText(description),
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
        })),
      },
    ],
  };
}

/** Every field is text: a tick box cannot be left unset, and for ALLOW_WRITES unset differs from `false`. */
function bundleField({ name, description, required, secret }: Variable): object {
  // Without a default, a host passes the placeholder itself for a field that was left blank.
  return { type: "string", title: name, description, required, sensitive: secret, ...(!required && { default: "" }) };
}

/** `manifest.json`, which makes the built package an MCP bundle. */
export function bundleManifest(listing: Listing): object {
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
    user_config: Object.fromEntries(byKey.map(([key, variable]) => [key, bundleField(variable)])),
  };
}
