// Keeps V8's compiled code from one start to the next. A server's executable runs this before the rest of the runtime
// is loaded, so it imports none of it. Whatever goes wrong with the cache costs only time.
import type { Script } from "node:vm";

// An import would also load all that these modules offer lazily.
const fs = process.getBuiltinModule("node:fs");
const { basename, dirname, isAbsolute, join } = process.getBuiltinModule("node:path");
const vm = process.getBuiltinModule("node:vm");
const zlib = process.getBuiltinModule("node:zlib");

const EXPORT = "export default ";
const EXTENSION = ".v8cache";
const CHECKSUM_BYTES = 4;
const MAX_FILES = 32;
/** V8 compiles a function when it first runs, so the cache is made once a client has had time to list the tools. */
const SAVE_AFTER_MS = 1000;
const WRITABLE_BY_OTHERS = 0o022;
const STICKY = 0o1000;

function findCacheFolder(): string | undefined {
  const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
  if (process.platform === "win32") return LOCALAPPDATA && join(LOCALAPPDATA, "opmint", "cache");
  if (XDG_CACHE_HOME && isAbsolute(XDG_CACHE_HOME)) return join(XDG_CACHE_HOME, "opmint");
  const home = HOME || process.getBuiltinModule("node:os").homedir();
  return isAbsolute(home) ? join(home, ".cache", "opmint") : undefined;
}

/** Whether only this user and root can change what the path leads to. */
function isProtected(path: string, { mayBeSticky = false } = {}): boolean {
  // Windows has no such modes, and keeps each user's folder to that user.
  if (!process.geteuid) return true;
  const stats = fs.lstatSync(path, { throwIfNoEntry: false });
  if (stats && stats.uid !== process.geteuid() && stats.uid !== 0) return false;
  if (stats?.isSymbolicLink()) {
    if (!isProtected(fs.realpathSync(path), { mayBeSticky })) return false;
  } else if (stats && stats.mode & WRITABLE_BY_OTHERS) {
    // In a folder such as /tmp, others can add entries but cannot replace ours.
    if (!mayBeSticky || !(stats.mode & STICKY)) return false;
  }
  const parent = dirname(path);
  return parent === path || isProtected(parent, { mayBeSticky: !stats?.isFile() });
}

/** V8 tells sources apart only by their length, so the name stands for the content. */
function findCacheFile(file: string, source: Buffer): string | undefined {
  const isNode = !("bun" in process.versions || "deno" in process.versions);
  const folder = isNode && !process.env.NODE_DISABLE_COMPILE_CACHE && findCacheFolder();
  if (!folder) return undefined;
  // A command runs little of the code that serving needs.
  const use = process.argv.length > 2 ? "command" : "stdio";
  return join(folder, [basename(file), zlib.crc32(source), process.version, process.arch, use].join("-") + EXTENSION);
}

/** The file is code, and V8 trusts it blindly: a damaged one would crash the process. */
function readCache(path: string): Buffer | undefined {
  if (!fs.existsSync(path) || !isProtected(path)) return undefined;
  const contents = fs.readFileSync(path);
  // The checksum comes last, since V8 copies data that does not start on a word.
  const data = contents.subarray(0, -CHECKSUM_BYTES);
  return data.length > 0 && contents.readUInt32BE(data.length) === zlib.crc32(data) ? data : undefined;
}

function removeOldest(folder: string): void {
  const names = fs.readdirSync(folder).filter((name) => name.includes(EXTENSION));
  const files = names.map((name) => join(folder, name));
  const dated = files.map((path) => ({ path, time: fs.lstatSync(path).mtimeMs }));
  for (const { path } of dated.sort((a, b) => b.time - a.time).slice(MAX_FILES)) fs.rmSync(path);
}

function writeCache(path: string, script: Script): void {
  const folder = dirname(path);
  if (!isProtected(folder)) return;
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  // Someone else may have made it in between.
  if (!isProtected(folder)) return;

  const data = script.createCachedData();
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32BE(zlib.crc32(data));
  const draft = `${path}.${process.pid}`;
  try {
    fs.writeFileSync(draft, Buffer.concat([data, checksum]), { mode: 0o600, flag: "wx" });
    fs.renameSync(draft, path);
  } finally {
    fs.rmSync(draft, { force: true });
  }
  removeOldest(folder);
}

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Saves again at the end, with what the calls have added. Many clients kill a server, so the end is not enough. */
function saveLater(path: string, script: Script): void {
  const save = (): void => attempt(() => writeCache(path, script));
  setTimeout(save, SAVE_AFTER_MS).unref();
  process.once("exit", (code) => {
    // A start that failed has compiled too little to be worth keeping.
    if (code === 0) save();
  });
}

/** Gives the value of a module that is nothing but `export default` and an expression. */
export function loadWithCodeCache(file: string): unknown {
  const source = fs.readFileSync(file);
  const path = attempt(() => findCacheFile(file, source));
  const cachedData = path ? attempt(() => readCache(path)) : undefined;
  const script = new vm.Script(source.toString("utf8", EXPORT.length), { filename: file, cachedData });
  if (path && (!cachedData || script.cachedDataRejected)) saveLater(path, script);
  return script.runInThisContext();
}
