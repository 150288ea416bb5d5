// The words of a question. Whatever comes from the API or the model goes through `quote`.
import type { Plan } from "../contract/extension.ts";
import { toJson } from "../util/json.ts";
import { own, valueAt } from "../util/paths.ts";
import { findCutIndex } from "../util/text.ts";
import { resolveBaseUrl } from "./request/build.ts";
import type { Scope } from "./scope.ts";

/** What a question says of its target. All of it is redacted and quoted. */
export interface Sighting {
  name?: string | undefined;
  /** Shown before the request. */
  lines?: string[] | undefined;
  warning?: string | undefined;
  facts?: string[] | undefined;
}

export const SAMPLE_SIZE = 10;
const MAX_NAME_LENGTH = 80;

/**
 * What a client that renders Markdown or HTML would act on, and what could pass for the closing quote. An underscore
 * inside a word, a lone bracket and a lone ampersand do nothing, and names are full of them.
 */
const MARKUP = /[<>`*~“”„‟″＂]|\](?=[([])|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;

function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

function shorten(text: string, length: number): string {
  const index = findCutIndex(text, length);
  return index < text.length ? `${text.slice(0, index)}…` : text;
}

/** A redacted value as short JSON that stays text. Markdown would drop the backslash of `\"`, so that is spelt out. */
export function quote(value: unknown, length = MAX_NAME_LENGTH): string {
  const json = typeof value === "string" ? toJson(shorten(value, length)) : shorten(toJson(value), length);
  return json.replace(/\\./g, (pair) => (pair === '\\"' ? "\\u0022" : pair)).replace(MARKUP, escapeCharacter);
}

/** `Gotify (push.example.com)`, or with an instance `Gotify (work, push.example.com)`. Every question names its server through this. */
export function nameServer(scope: Scope, plan?: Plan): string {
  const { runtime } = scope;
  const url = resolveBaseUrl(runtime, plan?.upstream ?? scope.upstream, plan?.operation);
  const details = [runtime.settings.INSTANCE, URL.parse(url)?.host].filter(Boolean);
  return details.length > 0 ? `${runtime.api.title} (${details.join(", ")})` : runtime.api.title;
}

/** The operation's `action` with its arguments filled in. */
export function fillAction({ redactor }: Scope, { operation, input }: Plan): string | undefined {
  return operation.action?.replace(/\{([^{}]+)\}/g, (_, argument: string) => {
    const [location, ...keys] = own(operation.arguments, argument) ?? [];
    const value = location && valueAt(redactor.value(input[location], operation), keys);
    return value === undefined ? "(not given)" : quote(value);
  });
}

/** Stands in for a name that is not known: the path value that picks the target. */
export function nameById({ redactor }: Scope, { operation, input }: Plan): string | undefined {
  if (!operation.target) return undefined;
  const variable = operation.target.match ?? /\{([^{}]+)\}[^{]*$/.exec(operation.path)?.[1];
  const id = variable && valueAt(redactor.value(input.path, operation), [variable]);
  return id === undefined ? undefined : quote(id);
}

/** The first few of `count` names, and how many more there are. */
export function listSample(names: readonly string[], count: number): string {
  const sample = names.slice(0, SAMPLE_SIZE);
  const more = count - sample.length;
  return more > 0 ? `${sample.join(", ")} and ${more} more` : sample.join(", ");
}
