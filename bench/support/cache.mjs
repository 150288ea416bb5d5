// The peers are installed outside the checkout, so that no test, linter or package sees them.
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

export const cache = resolve(process.env.BENCH_CACHE || join(homedir(), ".cache/opmint-bench"));
export const python = join(cache, "python/bin/python");

export const binOf = (name) => join(cache, "node_modules/.bin", name);
export const requireCached = createRequire(join(cache, "package.json"));
