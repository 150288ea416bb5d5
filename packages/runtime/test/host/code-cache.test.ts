import { execFileSync } from "node:child_process";
import {
  chmodSync,
  chownSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, beforeEach, describe, expect, it } from "vitest";

const BUILT = pathToFileURL(join(import.meta.dirname, "../../../generator/dist/runtime/code-cache.js"));
const NOBODY = 65_534;
const isRoot = process.geteuid?.() === 0;

describe.skipIf(process.platform === "win32")("the code cache", () => {
  let dir: string;
  let folder: string;

  const setText = (text) => writeFileSync(join(dir, "start.js"), `export default (function () { return "${text}"; })`);
  const listCache = () => readdirSync(folder).map((name) => join(folder, name));

  function start(env = {}, ending = "") {
    const main = `
      import { loadWithCodeCache } from "${BUILT}";
      process.stdout.write(loadWithCodeCache("start.js")());
      ${ending}`;
    const options = { cwd: dir, env: { HOME: dir, ...env }, encoding: "utf8" } as const;
    return execFileSync(process.execPath, ["--input-type=module", "-e", main], options);
  }

  /** Puts the compiled code of another source, of the same length, where that of this one belongs. */
  function plantOtherCode() {
    setText("other");
    start();
    const [other] = listCache();
    const compiled = readFileSync(other);
    rmSync(other);
    setText("first");
    start();
    const [file] = listCache();
    writeFileSync(file, compiled);
    return file;
  }

  beforeEach(() => {
    dir = mkdtempSync(join(tmpdir(), "code-cache-"));
    folder = join(dir, ".cache/opmint");
    setText("first");
  });
  afterEach(() => rmSync(dir, { recursive: true }));

  it("is written once, for this user alone", () => {
    expect(start()).toBe("first");
    const [file] = listCache();
    const { ino, mode } = statSync(file);
    expect([statSync(folder).mode & 0o777, mode & 0o777]).toEqual([0o700, 0o600]);
    expect(start()).toBe("first");
    expect(listCache().map((path) => statSync(path).ino)).toEqual([ino]);
  });

  it("is what runs, and so is ignored wherever others could have written it", () => {
    const file = plantOtherCode();
    const planted = readFileSync(file);
    expect(start()).toBe("other");

    const openings = [
      [file, 0o666],
      [folder, 0o777],
      [folder, 0o1777],
      [dir, 0o770],
    ];
    for (const [path, mode] of openings) {
      writeFileSync(file, planted);
      chmodSync(path, mode);
      expect(start(), `${path} ${mode.toString(8)}`).toBe("first");
      chmodSync(path, 0o700);
    }
  });

  it.skipIf(!isRoot)("is neither read nor written in another user's home", () => {
    const file = plantOtherCode();
    chownSync(dir, NOBODY, NOBODY);
    expect(start()).toBe("first");
    rmSync(join(file, "../.."), { recursive: true });
    expect(start()).toBe("first");
    expect(existsSync(join(dir, ".cache"))).toBe(false);
  });

  it("follows a link only to a protected folder", () => {
    plantOtherCode();
    symlinkSync(join(dir, ".cache"), join(dir, "link"));
    expect(start({ XDG_CACHE_HOME: join(dir, "link") })).toBe("other");
    chmodSync(join(dir, ".cache"), 0o777);
    expect(start({ XDG_CACHE_HOME: join(dir, "link") })).toBe("first");
  });

  it("is not used for a changed source of the same length", () => {
    start();
    setText("later");
    expect(start()).toBe("later");
  });

  it.each([
    ["empty", () => Buffer.alloc(0)],
    ["cut short", (whole) => whole.subarray(0, -8)],
    ["altered", (whole) => whole.map((byte, index) => (index === whole.length - 20 ? byte ^ 1 : byte))],
  ])("is replaced when it is %s", (_, damage) => {
    start();
    const [file] = listCache();
    const damaged = damage(readFileSync(file));
    writeFileSync(file, damaged);
    expect(start()).toBe("first");
    expect(readFileSync(file).equals(damaged)).toBe(false);
  });

  it("is done without where it cannot be written, or is turned off", () => {
    expect(start({ NODE_DISABLE_COMPILE_CACHE: "1" })).toBe("first");
    expect(start({ XDG_CACHE_HOME: join(dir, "start.js") })).toBe("first");
    expect(readdirSync(dir)).toEqual(["start.js"]);
  });

  it("is written by a process that is killed later", () => {
    expect(() => start({}, 'setTimeout(() => process.kill(process.pid, "SIGKILL"), 1100);')).toThrow();
    expect(listCache()).toHaveLength(1);
  });

  it("keeps its newest files, and all that are not its own", () => {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const names = ["notes.txt", ...Array.from({ length: 40 }, (_, index) => `${index}.v8cache`)];
    for (const [index, name] of names.entries()) {
      writeFileSync(join(folder, name), "");
      utimesSync(join(folder, name), index, index);
    }
    start();
    expect(listCache()).toHaveLength(33);
    expect(readdirSync(folder)).toEqual(expect.arrayContaining(["notes.txt", "39.v8cache"]));
  });
});
