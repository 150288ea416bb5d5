import { existsSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { readText } from "../util/package-json.ts";
import { WORKER_ENTRY } from "../util/worker-entry.ts";
import type { Identity } from "./identity.ts";
import { GENERATED_MARK } from "./marks.ts";
import { render } from "./render.ts";

const CONFIG_FILE = "wrangler.jsonc";
const OTHER_CONFIG_FILES = ["wrangler.json", "wrangler.toml"];
/** The name becomes a label in the Worker's host name. */
const MAX_NAME_LENGTH = 63;

function hasOwnConfig(dir: string): boolean {
  if (OTHER_CONFIG_FILES.some((name) => existsSync(join(dir, name)))) return true;
  const file = join(dir, CONFIG_FILE);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
  return !readText(file).includes(GENERATED_MARK);
}

function nameWorker(command: string): string {
  const label = command.toLowerCase().replace(/[^a-z0-9]+/g, "-");
  return label.slice(0, MAX_NAME_LENGTH).replace(/^-|-$/g, "");
}

/** A deployment's routes and databases go in this file, so its owner may take it over. */
export function renderWranglerConfig(dir: string, { command, bin }: Identity): [path: string, text: string][] {
  if (hasOwnConfig(dir)) return [];
  const workerFile = posix.join(posix.dirname(bin), WORKER_ENTRY + posix.extname(bin));
  return render("package", [CONFIG_FILE], { workerName: nameWorker(command), workerFile });
}
