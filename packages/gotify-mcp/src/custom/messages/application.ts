import { type Context, Failure, type Integer, nearest } from "opmint/runtime";
import type { Schema } from "../../generated/api.ts";
import listApplications from "../../generated/operations/list_applications.ts";
import { type Message, readAppId } from "./message.ts";

type Application = Pick<Schema<"Application">, "id" | "name">;
type NameOrId = string | Integer;

const MAX_LISTED = 20;

/** In lower case, with no accents or punctuation. A number is a word of its own. */
function splitWords(name: string): string[] {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/\p{L}+|\p{N}+/gu) ?? [];
}

function toSingular(word: string): string {
  return word.replace(/(?<=...)s$/, "");
}

function matchWholeName(applications: readonly Application[], wanted: string): Application[] {
  return applications.filter(({ name }) => name.trim().toLowerCase() === wanted.trim().toLowerCase());
}

/** The applications that fit best: by the whole name, else by its letters and digits, else by parts of it. */
function matchName(applications: readonly Application[], wanted: string): Application[] {
  const text = wanted.trim();
  const exact = matchWholeName(applications, text);
  const words = splitWords(text);
  if (exact.length > 0 || words.length === 0 || /^\d+$/.test(text)) return exact;

  const joined = toSingular(words.join(""));
  const alike = applications.filter(({ name }) => toSingular(splitWords(name).join("")) === joined);
  if (alike.length > 0) return alike;

  return applications.filter(({ name }) => {
    const parts = splitWords(name);
    // "web 1" is not a part of "web 10".
    return words.every((word) => (/\d/.test(word) ? parts.includes(word) : parts.join("").includes(toSingular(word))));
  });
}

/** The id of the one application that a name means. Digits that name none are an id. */
export function pickApplication(applications: readonly Application[], wanted: string): number {
  const matches = matchName(applications, wanted);
  const [first, second] = matches;
  if (first && !second) return Number(first.id);
  if (second) {
    const listed = matches.slice(0, MAX_LISTED);
    const names = listed.map(({ name }) => JSON.stringify(name)).join(", ");
    const advice = `Give one name in full, or an id: ${listed.map(({ id }) => id).join(", ")}.`;
    throw new Failure("invalid", `Several applications match ${JSON.stringify(wanted)}: ${names}. ${advice}`);
  }
  if (/^\s*\d+\s*$/.test(wanted)) return Number(wanted);

  const meant = nearest(
    wanted,
    applications.map(({ name }) => name),
  );
  const advice = meant ? `Did you mean ${JSON.stringify(meant)}? ` : "";
  throw new Failure(
    "not-found",
    `No application is named ${JSON.stringify(wanted)}. ${advice}list_applications shows them.`,
  );
}

/** The applications, as one call of a tool knows them. */
export class Applications {
  readonly #context: Context;
  #known: readonly Application[] | undefined;
  #isFresh = false;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Reads past the cache, once. */
  async refresh(): Promise<readonly Application[]> {
    if (this.#known && this.#isFresh) return this.#known;
    this.#known = (await this.#context.call({ ...listApplications, cache: false }, {})).data;
    this.#isFresh = true;
    return this.#known;
  }

  /** A name that the cached list lacks may be a new application's, so it is looked up afresh before any loose match. */
  async #findId(name: string): Promise<number> {
    const known = await this.load();
    return pickApplication(matchWholeName(known, name).length > 0 ? known : await this.refresh(), name);
  }

  /** An id is given back: Gotify refuses a wrong one. */
  async findIds(wanted: NameOrId | readonly NameOrId[] = []): Promise<number[]> {
    const ids = new Set<number>();
    for (const one of [wanted].flat()) {
      ids.add(typeof one === "string" ? await this.#findId(one) : Number(one));
    }
    return [...ids];
  }

  /** Call it before a long scan, which may leave no room in the rate limit. */
  async load(): Promise<readonly Application[]> {
    this.#known ??= (await this.#context.call(listApplications, {})).data;
    return this.#known;
  }

  /** The names by id. An id that the cached list lacks is looked up afresh; if that fails, it has no name. */
  async findNames(ids: readonly number[]): Promise<Map<number, string>> {
    await this.load();
    const toNames = (): Map<number, string> => new Map(this.#known?.map(({ id, name }) => [Number(id), name]));
    const names = toNames();
    if (ids.every((id) => names.has(id))) return names;
    try {
      await this.refresh();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
    }
    return toNames();
  }

  async addNames<Item extends Pick<Message, "appid">>(items: Item[]): Promise<(Item & { application?: string })[]> {
    const names = await this.findNames(items.map(readAppId));
    return items.map((item) => ({ ...item, application: names.get(readAppId(item)) }));
  }
}
