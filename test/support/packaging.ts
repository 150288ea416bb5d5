import { readFileSync } from "node:fs";
import { join } from "node:path";

export const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), "utf8"));
