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

/** The fields of a server's package.json that the build and the generated manifests use. */
export function readPackageJson(dir: string): PackageJson {
  const path = join(dir, "package.json");
  try {
    const { bin = {}, ...fields } = schema.parse(JSON.parse(readText(path)));
    const [command, file] = typeof bin === "string" ? [undefined, bin] : (Object.entries(bin)[0] ?? []);
    return file ? { ...fields, bin: { command, file: posix.normalize(file) } } : fields;
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : error instanceof Error && error.message;
    throw new BuildError(`Cannot read ${path}: ${reason}`);
  }
}
