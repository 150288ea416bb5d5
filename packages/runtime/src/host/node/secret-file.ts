/**
 * Reads a UTF-8 file at start-up, and throws if it cannot. The file system is looked up only here, so a platform without
 * one can run a server whose settings name no file.
 */
export function readSecretFile(path: string): string {
  const bytes = process.getBuiltinModule("node:fs").readFileSync(path);
  return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
}
