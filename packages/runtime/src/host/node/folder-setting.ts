import type { Api } from "../../contract/api.ts";
import { SettingsError } from "../../contract/settings/error.ts";
import type { OpenFolder } from "../files.ts";

function isFolder(path: string): boolean {
  try {
    return process.getBuiltinModule("node:fs").statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Checks `FILES_DIR` at start-up. The code that reads and writes there loads on first use. */
export function prepareFolder({ envPrefix }: Api, setting: string): OpenFolder {
  const { homedir } = process.getBuiltinModule("node:os");
  // A client's configuration passes through no shell that would do this.
  const root = process.getBuiltinModule("node:path").resolve(setting.replace(/^~(?=$|[\\/])/, homedir));
  if (!isFolder(root)) throw new SettingsError(`${envPrefix}_FILES_DIR must name a folder that exists.`);
  return async (subfolder) => {
    const { openFolder } = await import("./folder.ts");
    return openFolder(root, subfolder);
  };
}
