// The files of a server package around its generated code: what `init` writes once, and the docs and manifests.

import { create } from "tar";
import { generatorManifest, generatorRoot } from "../util/installation.ts";
import { defaultCommand } from "./identity.ts";
import { render } from "./render.ts";

export interface ScaffoldOptions {
  /** The overlay's name. */
  name: string;
  title?: string | undefined;
  overlay?: string;
}

const TEMPLATES = [
  "package.json",
  "tsconfig.json",
  "biome.json",
  ".gitignore",
  ".gitattributes",
  "src/main.ts",
  "src/index.ts",
  "src/custom/index.ts",
];

/** This copy of opmint as npm would pack it. With it a package installs on any machine, whatever the registry holds. */
function packGenerator(): Promise<Buffer> {
  const options = { cwd: generatorRoot, prefix: "package", gzip: true, portable: true, noMtime: true };
  // pnpm hard-links identical files, and npm skips the links of a tarball.
  const linkCache = Object.assign(new Map(), { get: () => undefined });
  return create({ ...options, linkCache }, ["package.json", "LICENSE", ...generatorManifest.files]).concat();
}

/** What `init` writes once, by path in the package. `gen` never touches these files. */
export async function scaffoldFiles(options: ScaffoldOptions): Promise<Map<string, string | Uint8Array>> {
  const { version, engines, dependencies } = generatorManifest;
  const tarball = `vendor/opmint-${version}.tgz`;
  const values = {
    command: defaultCommand(options.name),
    description: `An MCP server for ${options.title ?? options.name}.`,
    generator: `file:${tarball}`,
    node: engines.node,
    versions: { nodeTypes: dependencies["@types/node"], zod: dependencies.zod },
  };
  return new Map<string, string | Uint8Array>([...render("init", TEMPLATES, values), [tarball, await packGenerator()]]);
}
