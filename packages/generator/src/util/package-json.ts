import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import * as z from "zod";
import { BuildError } from "./build-error.ts";

const schema = z.object({
  name: z.string().optional(),
  version: z.string().optional(),
  license: z.string().optional(),
  mcpName: z.string().optional(),
  author: z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)]).optional(),
  bin: z.union([z.string(), z.record(z.string(), z.string())]).optional(),
});

export interface PackageJson extends Omit<z.output<typeof schema>, "bin"> {
  /** The first executable's name, and its file relative to the package. */
  bin?: { command: string | undefined; file: string };
}

/** A text file, less any byte order mark. */
export function readText(path: string): string {
  return new TextDecoder().decode(readFileSync(path));
}

function findFirstBin(bin: string | Record<string, string>): PackageJson["bin"] {
  const entries: [string | undefined, string][] = typeof bin === "string" ? [[undefined, bin]] : Object.entries(bin);
  const [command, file] = entries[0] ?? [];
  if (!file) return undefined;
  return { command, file: posix.normalize(file) };
}

function explain(error: unknown): string {
  if (error instanceof z.ZodError) return z.prettifyError(error);
  return error instanceof Error ? error.message : String(error);
}

/** The fields of a server's package.json that the build and the generated manifests use. */
export function readPackageJson(dir: string): PackageJson {
  const path = join(dir, "package.json");
  try {
    const { bin: declared = {}, ...fields } = schema.parse(JSON.parse(readText(path)));
    const bin = findFirstBin(declared);
    return bin ? { ...fields, bin } : fields;
  } catch (error) {
    throw new BuildError(`Cannot read ${path}: ${explain(error)}`);
  }
}
