import type { Api } from "../contract/api.ts";
import type { FieldPath, FieldPattern, Route, WireInput } from "../contract/operation.ts";
import { findSpans } from "../contract/patterns.ts";
import { mapScalars, matches, valuesAt } from "../util/paths.ts";
import { APPROVAL_TOKENS } from "./secrets/approval-link.ts";
import { FieldFinder } from "./secrets/fields.ts";
import { findMatches, REDACTED, redactSpans, type Span } from "./secrets/spans.ts";
import { type KnownSecret, listSpellings } from "./secrets/spellings.ts";

export { listSpellings, REDACTED };

/** What one operation adds to the secrets of its API. */
export type SecretRules = Pick<Route, "secrets" | "secretText">;
type ApiSecrets = Pick<Api, "secretFields" | "secretText">;

/** No token is longer. */
const MAX_WORD_LENGTH = 4096;

// Its keys come from generated code alone, so it is bounded.
const fieldFinders = new Map<string, FieldFinder>();

function getFieldFinder(names: readonly string[]): FieldFinder {
  const key = names.join("\n");
  const finder = fieldFinders.get(key) ?? new FieldFinder(names);
  fieldFinders.set(key, finder);
  return finder;
}

const listNamedKeys = (pattern: FieldPattern): string[] => pattern.filter((key) => key !== "*" && key !== "$");

function canBeSecret(scalar: unknown): boolean {
  return scalar !== null && scalar !== undefined && scalar !== "" && typeof scalar !== "boolean";
}

/** Keeps secrets out of all that one call puts out. */
export class Redactor {
  /** Secrets that this call minted. They alone are let through. */
  readonly minted = new Set<string>();
  readonly #api: ApiSecrets;
  #known: readonly KnownSecret[];

  /** `known` comes from `listSpellings`. */
  constructor(api: ApiSecrets, known: readonly KnownSecret[]) {
    this.#api = api;
    this.#known = known;
  }

  /** Redacts these values too, from now on. */
  hide(secrets: readonly string[]): void {
    const fresh = secrets.filter((secret) => !this.#known.some(({ text }) => text === secret));
    if (fresh.length) this.#known = [...this.#known, ...listSpellings(fresh)];
  }

  /** The secrets in a call's own arguments, which an upstream may echo in an error. */
  secretsIn(input: WireInput, rules: SecretRules): string[] {
    const found: string[] = [];
    if (typeof input.basic?.password === "string") found.push(input.basic.password);
    if (!rules.secrets && !this.#api.secretFields) return found;
    const quoted = this.#getQuotedFieldFinder(rules);
    for (const part of Object.values(input)) {
      mapScalars(part, (scalar, path) => {
        if (typeof scalar !== "string") return scalar;
        if (this.#isSecret(path, rules)) {
          found.push(scalar);
          return scalar;
        }
        const isTextBody = part === scalar;
        const spans = isTextBody
          ? getFieldFinder(this.listFieldNames(rules)).findInDocument(scalar)
          : quoted.findInProse(scalar);
        for (const { start, end } of spans) found.push(scalar.slice(start, end));
        return scalar;
      });
    }
    return found;
  }

  /** Lets the secrets at these paths through, unless they are credentials that the server already had. */
  reveal(value: unknown, paths: readonly FieldPath[]): void {
    const revealed = paths.flatMap((path) => valuesAt(value, path));
    mapScalars(revealed, (scalar) => {
      if (typeof scalar === "string" && scalar && !this.#isCredential(scalar)) this.minted.add(scalar);
      return scalar;
    });
  }

  holdsCredential(text: string): boolean {
    return this.#known.some(({ spellings }) => text.search(spellings) >= 0);
  }

  /** Redacts known values and the overlay's patterns. */
  text(text: string, rules: SecretRules = {}): string {
    return redactSpans(text, this.#findInText(text, rules));
  }

  /**
   * For a body or header that is not parsed. It also finds secret fields by their names, but for those in `shown`. Where
   * a field lies cannot be told here, so its namesakes are redacted too.
   */
  document(text: string, rules: SecretRules, shown: readonly string[] = []): string {
    return redactSpans(text, this.findInDocument(text, rules, shown));
  }

  /** The places that `document` redacts. */
  findInDocument(text: string, rules: SecretRules, shown: readonly string[] = []): Span[] {
    const coversEverything = rules.secrets?.some((pattern) => !listNamedKeys(pattern).length);
    if (coversEverything && !shown.length) return [{ start: 0, end: text.length }];
    const names = this.listFieldNames(rules).filter((name) => !shown.includes(name));
    return [...this.#findInText(text, rules), ...getFieldFinder(names).findInDocument(text)];
  }

  /** For a parsed value. Gives `value` itself when it holds no secret. */
  value(value: unknown, rules: SecretRules = {}): unknown {
    if (!this.#hasSecrets(rules)) return value;
    const quoted = this.#getQuotedFieldFinder(rules);
    const redactScalar = (scalar: unknown, path: FieldPath): unknown => {
      if (!canBeSecret(scalar)) return scalar;
      if (typeof scalar === "string" && this.minted.has(scalar)) return scalar;
      if (this.#isSecret(path, rules)) return REDACTED;
      if (typeof scalar !== "string") return scalar;
      return redactSpans(scalar, [...this.#findInText(scalar, rules), ...quoted.findInProse(scalar)]);
    };
    // A map may be keyed by token, but a short password must not rename a field.
    const distinctive = this.#known.filter(({ isDistinctive }) => isDistinctive);
    const redactedKeys = new Map<string, string>();
    const redactKey = (key: string): string => {
      const redacted = redactedKeys.get(key) ?? redactSpans(key, this.#findInText(key, {}, distinctive));
      redactedKeys.set(key, redacted);
      return redacted;
    };
    return mapScalars(value, redactScalar, redactKey);
  }

  /** For text that broke off: drops its last word, which may be too little of a secret to be recognised. */
  dropUnfinishedSecret(text: string, rules: SecretRules): string {
    if (!this.#known.length && !this.#api.secretText && !rules.secretText) return text;
    let end = text.length;
    while (end > 0 && text.length - end < MAX_WORD_LENGTH && /[^\s"<>]/.test(text.charAt(end - 1))) end--;
    // A password may have several words.
    for (const { text: secret } of this.#known) {
      for (let length = secret.length; length > text.length - end; length--) {
        if (text.endsWith(secret.slice(0, length))) end = text.length - length;
      }
    }
    return text.slice(0, end);
  }

  /** The name under which each secret is written. For a pattern that ends in `*`, it is that of the enclosing field. */
  listFieldNames({ secrets = [] }: SecretRules): string[] {
    const names = secrets.flatMap((pattern) => listNamedKeys(pattern).slice(-1));
    return [...new Set([...(this.#api.secretFields ?? []), ...names])];
  }

  /** For URLs and JSON inside a string. A field that is secret only inside another one is too common a word there. */
  #getQuotedFieldFinder({ secrets = [] }: SecretRules): FieldFinder {
    const outermost = secrets.filter((pattern) => listNamedKeys(pattern).length === 1);
    return getFieldFinder(this.listFieldNames({ secrets: outermost }));
  }

  #findInText(text: string, rules: SecretRules, known = this.#known): Span[] {
    const spans = known.flatMap(({ spellings }) => findMatches(text, spellings));
    for (const span of findMatches(text, APPROVAL_TOKENS)) spans.push(span);
    for (const source of [...(this.#api.secretText ?? []), ...(rules.secretText ?? [])]) {
      for (const [start, end] of findSpans(text, source)) spans.push({ start, end });
    }
    return spans;
  }

  #hasSecrets(rules: SecretRules): boolean {
    const { secretFields, secretText } = this.#api;
    return Boolean(this.#known.length || secretFields || secretText || rules.secrets || rules.secretText);
  }

  #isCredential(text: string): boolean {
    const spans = this.#known.flatMap(({ spellings }) => findMatches(text, spellings));
    return redactSpans(text, spans) === REDACTED;
  }

  /** Everything inside a secret field is secret too. */
  #isSecret(path: FieldPath, { secrets = [] }: SecretRules): boolean {
    return path.some((key, index) => {
      if (this.#api.secretFields?.includes(key)) return true;
      const endsHere = (pattern: FieldPattern): boolean => pattern.at(-1) === key || pattern.at(-1) === "*";
      return secrets.some((pattern) => endsHere(pattern) && matches(pattern, path.slice(0, index + 1)));
    });
  }
}
