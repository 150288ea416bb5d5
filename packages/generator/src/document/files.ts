import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { fail, type Problem, ProblemsError, renderProblem, type Source } from "../util/problems.ts";
import { LIMITS } from "./limits.ts";
import { createSource } from "./lines.ts";
import { parseText } from "./parse.ts";
import { type DownloadOptions, download, isUrl, publicUrl, readLocal } from "./read.ts";

export interface SpecFile {
  url: URL;
  text: string;
  value: unknown;
  source: Source;
}

/** Why a reference's file cannot be had. */
export type Refusal = Pick<Problem, "message" | "fix">;

function parseSpecFile(url: URL, name: string, text: string): SpecFile {
  if (/^\s*<(!doctype|html|\?xml|!--|head)/i.test(text)) {
    fail({
      file: name,
      message: "is a web page, not an API document",
      fix: "Give the address of the raw JSON or YAML.",
    });
  }
  return { url, text, value: parseText(text, name), source: createSource(name, text) };
}

/** The files of one document, and the rules on which of them a `$ref` may reach. */
export class SpecFiles {
  readonly root: SpecFile;
  readonly #start: URL;
  readonly #allowHosts: readonly string[];
  readonly #headers: DownloadOptions["headers"];
  readonly #known = new Map<string, SpecFile | Refusal>();
  readonly #wanted = new Set<string>();
  #wasAsked = false;
  #bytesLeft: number = LIMITS.bytes;

  constructor(
    root: SpecFile,
    start: URL = root.url,
    allowHosts: readonly string[] = [],
    headers?: DownloadOptions["headers"],
  ) {
    this.root = this.#keep(root.url.href, root);
    this.#start = start;
    this.#headers = headers;
    this.#allowHosts = allowHosts.map((host) =>
      host
        .trim()
        .toLowerCase()
        .replace(/^https?:\/\/|\/.*/g, ""),
    );
  }

  static async open(
    location: string,
    allowHosts?: readonly string[],
    headers?: DownloadOptions["headers"],
  ): Promise<SpecFiles> {
    if (!isUrl(location)) {
      const file = location.startsWith("file:") ? fileURLToPath(location) : resolve(location);
      return new SpecFiles(parseSpecFile(pathToFileURL(file), file, readLocal(file)), undefined, allowHosts);
    }
    if (!URL.canParse(location)) fail({ file: "the document's address", message: "is not a valid URL" });
    const start = new URL(location);
    const { url, text } = await download(start, {
      maxBytes: LIMITS.bytes,
      login: start,
      headers,
      mayRedirectTo: () => true,
    });
    return new SpecFiles(parseSpecFile(url, publicUrl(start), text), start, allowHosts, headers);
  }

  /** No reference so far has named a file, not even the first, so the text can move and be renamed. */
  get isSelfContained(): boolean {
    return !this.#wasAsked;
  }

  /** Undefined for a file that `downloadWanted` has yet to fetch. */
  get(url: URL, from: SpecFile): SpecFile | Refusal | undefined {
    this.#wasAsked = true;
    const refusal = this.#findRefusal(url, from);
    if (refusal) return refusal;
    const known = this.#known.get(url.href);
    if (known) return known;
    if (this.#known.size + this.#wanted.size >= LIMITS.files) {
      fail({ file: this.root.source.file, message: `is spread over more than ${LIMITS.files} files` });
    }
    if (url.protocol !== "file:") {
      this.#wanted.add(url.href);
      return undefined;
    }
    try {
      const file = fileURLToPath(url);
      return this.#keep(url.href, parseSpecFile(url, file, readLocal(file, this.#bytesLeft)));
    } catch (error) {
      return this.#refuse(url.href, error);
    }
  }

  /** Says whether there was anything to fetch. */
  async downloadWanted(): Promise<boolean> {
    const wanted = [...this.#wanted];
    this.#wanted.clear();
    for (const href of wanted) {
      try {
        const options = {
          maxBytes: this.#bytesLeft,
          login: this.#start,
          headers: this.#headers,
          mayRedirectTo: this.#mayReach,
        };
        const { url, text } = await download(new URL(href), options);
        this.#keep(href, parseSpecFile(url, publicUrl(href), text));
      } catch (error) {
        this.#refuse(href, error);
      }
    }
    return wanted.length > 0;
  }

  #mayReach = (url: URL): boolean =>
    [this.root.url.origin, this.#start.origin].includes(url.origin) ||
    this.#allowHosts.some((host) => host === url.host || host === url.hostname);

  #findRefusal(url: URL, from: SpecFile): Refusal | undefined {
    if (url.protocol === "file:") {
      if (from.url.protocol !== "file:") return { message: "a downloaded document may not read local files" };
      return url.host === this.root.url.host ? undefined : { message: `it is a file on another host, ${url.host}` };
    }
    if (!isUrl(url.href)) return { message: "it is neither a file nor an HTTP address" };
    if (this.#mayReach(url)) return undefined;
    return {
      message: `it leads to another host, ${url.host}`,
      fix: `If you trust it, give \`opmint init\` or \`opmint pull\` the flag --allow-host ${url.host}`,
    };
  }

  #keep(href: string, file: SpecFile): SpecFile {
    this.#bytesLeft -= Buffer.byteLength(file.text);
    this.#known.set(href, file);
    return file;
  }

  #refuse(href: string, error: unknown): Refusal {
    const problem = error instanceof ProblemsError ? error.problems[0] : undefined;
    if (!problem) throw error;
    const refusal = { message: renderProblem({ ...problem, fix: undefined }), fix: problem.fix };
    this.#known.set(href, refusal);
    return refusal;
  }
}
