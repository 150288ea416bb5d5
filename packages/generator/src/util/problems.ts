// Helpers that every stage shares. This one collects problems, so that one run reports them all.
import { isAbsolute, relative } from "node:path";
import { groupProblems } from "./grouping.ts";

/** Keys and list positions from the root of a file. */
export type Path = readonly (string | number)[];

export interface Problem {
  file: string;
  line?: number | undefined;
  /** The place in the file, such as `operations.listPets.danger`. */
  place?: string | undefined;
  message: string;
  fix?: string | undefined;
}

/** A file that problems can point into. */
export interface Source {
  file: string;
  /** The line of the path, or of as much of it as exists. */
  lineOf(path: Path): number | undefined;
}

export interface Warning {
  message: string;
  subjects: string[];
}

/** Stops a command. Its message covers every problem, and is all that a user needs to see. */
export class ProblemsError extends Error {
  override readonly name = "ProblemsError";
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(groupProblems(problems).map(renderProblem).join("\n"));
    this.problems = problems;
  }
}

export function fail(problem: Problem): never {
  throw new ProblemsError([problem]);
}

type Input = "overlay" | "document";

/** Collects what is wrong with an overlay and its document, so that one run reports all of it. */
export class Problems {
  /** The loaders fill these in. */
  readonly sources: { [In in Input]?: Source } = {};
  readonly #found = new Map<string, { input: Input; path: Path; message: string; fix: string | undefined }>();
  readonly #warnings = new Map<string, Set<string>>();
  readonly #redirects = new Map<string, Path>();

  /** `fix` may have several lines, such as an entry to paste. */
  overlay(path: Path, message: string, fix?: string): void {
    for (let length = path.length; length > 0; length--) {
      const origin = this.#redirects.get(JSON.stringify(path.slice(0, length)));
      if (!origin) continue;
      this.#add("overlay", [...origin, ...path.slice(length)], message, fix);
      return;
    }
    this.#add("overlay", path, message, fix);
  }

  /** The value at `path` was written at `origin`, so its problems are reported there. */
  redirect(path: Path, origin: Path): void {
    this.#redirects.set(JSON.stringify(path), origin);
  }

  document(path: Path, message: string, fix?: string): void {
    this.#add("document", path, message, fix);
  }

  /** Does not stop generation. Warnings with the same message are shown as one line that names a few subjects. */
  warn(message: string, subject: string): void {
    this.#warnings.set(message, (this.#warnings.get(message) ?? new Set()).add(subject));
  }

  get count(): number {
    return this.#found.size;
  }

  get warnings(): Warning[] {
    return [...this.#warnings].map(([message, subjects]) => ({ message, subjects: [...subjects] }));
  }

  /** In the order of their files and lines. */
  list(): Problem[] {
    return [...this.#found.values()]
      .map(({ input, path, message, fix }) => {
        const source = this.sources[input];
        return { file: source?.file ?? input, line: source?.lineOf(path), place: formatPath(path), message, fix };
      })
      .sort((a, b) => a.file.localeCompare(b.file) || (a.line ?? 0) - (b.line ?? 0));
  }

  throwIfAny(): void {
    if (this.count > 0) throw new ProblemsError(this.list());
  }

  #add(input: Input, path: Path, message: string, fix: string | undefined): void {
    this.#found.set(JSON.stringify([input, path, message]), { input, path, message, fix });
  }
}

export function formatPath(path: Path): string {
  const step = (key: string | number): string =>
    typeof key === "string" && /^[\w$-]+$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
  return path.map(step).join("").replace(/^\./, "");
}

/** A file as a user would type it from here. A URL or a flag's name stays as it is. */
export function displayPath(file: string): string {
  if (!isAbsolute(file)) return file;
  const near = relative(process.cwd(), file) || ".";
  return near.startsWith("..") ? file : near;
}

export function renderProblem({ file, line, place, message, fix }: Problem): string {
  let text = displayPath(file);
  if (line) text += `:${line}`;
  if (place) text += `: ${place}`;
  text += `: ${message}`;
  if (fix) text += `\n${fix.trimEnd().replace(/^/gm, "  ")}`;
  return text;
}

const SUBJECTS_SHOWN = 3;

export function renderWarning({ message, subjects }: Warning): string {
  const shown = `${message}: ${subjects.slice(0, SUBJECTS_SHOWN).join(", ")}`;
  const more = subjects.length - SUBJECTS_SHOWN;
  return more > 0 ? `${shown} and ${more} more` : shown;
}
