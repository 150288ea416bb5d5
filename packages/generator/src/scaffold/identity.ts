import { existsSync } from "node:fs";
import { join } from "node:path";
import { readPackageJson } from "../util/package-json.ts";

/** How a server package is known, from its package.json. */
export interface Identity {
  name: string;
  version: string;
  command: string;
  /** The executable, relative to the package. */
  bin: string;
  /** Its name in the MCP registry. */
  mcpName: string;
  author: string;
  license: string | undefined;
}

export function defaultCommand(apiName: string): string {
  return `${apiName.replace(/[-_]mcp$/, "")}-mcp`;
}

/** What package.json leaves out, or all if there is none yet, is as `init` would write it. */
export function readIdentity(dir: string, apiName: string): Identity {
  const fields = existsSync(join(dir, "package.json")) ? readPackageJson(dir) : {};
  const name = fields.name ?? defaultCommand(apiName);
  const unscoped = name.replace(/^@.*\//, "");
  return {
    name,
    version: fields.version ?? "0.1.0",
    command: fields.bin?.command ?? unscoped,
    bin: fields.bin?.file ?? "dist/main.js",
    mcpName: fields.mcpName ?? `com.example/${unscoped}`,
    author: fields.author?.replace(/[<(].*/, "").trim() || `The authors of ${name}`,
    license: fields.license,
  };
}
