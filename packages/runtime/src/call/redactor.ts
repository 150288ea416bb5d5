import type { Api } from "../contract/api.ts";
import type { FieldPath, Route, WireInput } from "../contract/operation.ts";
import { mapScalars, matches, valuesAt } from "../util/paths.ts";

export const REDACTED = "[redacted]";

/** A shorter secret is redacted only as a whole word, or it would shred ordinary text. */
const DISTINCTIVE_LENGTH = 8;

export type SecretRules = Pick<Route, "secrets" | "secretText">;

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

// Its keys come from generated code alone, so it is bounded.
const compiled = new Map<string, RegExp>();

function redactPattern(text: string, source: string): string {
  const pattern = compiled.get(source) ?? new RegExp(source, "dgm");
  compiled.set(source, pattern);
  if (text.search(pattern) < 0) return text;
  let redacted = "";
  let position = 0;
  for (const { indices } of text.matchAll(pattern)) {
    const [start = 0, end = 0] = indices?.[1] ?? indices?.[0] ?? [];
    if (end <= start || start < position) continue;
    redacted += text.slice(position, start) + REDACTED;
    position = end;
  }
  return redacted + text.slice(position);
}

function redactLiteral(text: string, secret: string): string {
  if (!text.includes(secret)) return text;
  if (secret.length >= DISTINCTIVE_LENGTH) return text.replaceAll(secret, REDACTED);
  return text.replace(new RegExp(`(?<!\\w)${escaped(secret)}(?!\\w)`, "g"), REDACTED);
}

/** A secret as it may come back: plain, in a URL or form, or in JSON text. Longest first, so that none is half redacted. */
export function listSpellings(secrets: readonly string[]): string[] {
  const spellings = secrets.flatMap((secret) => {
    const form = new URLSearchParams({ _: secret }).toString().slice(2);
    return [secret, form, form.replaceAll("+", "%20"), JSON.stringify(secret).slice(1, -1)];
  });
  return [...new Set(spellings)].filter(Boolean).sort((a, b) => b.length - a.length);
}

/** Keeps secrets out of all that one call puts out. */
export class Redactor {
  /** Secrets that this call minted. They alone are let through. */
  readonly minted = new Set<string>();
  readonly #api: Pick<Api, "secretFields" | "secretText">;
  #literals: readonly string[];

  /** `literals` come from `spellingsOf`. */
  constructor(api: Pick<Api, "secretFields" | "secretText">, literals: readonly string[]) {
    this.#api = api;
    this.#literals = literals;
  }

  hide(secrets: readonly string[]): void {
    if (secrets.length) this.#literals = [...listSpellings(secrets), ...this.#literals];
  }

  /** The secrets in a call's own arguments, which an upstream may echo in an error. */
  secretsIn(input: WireInput, rules: SecretRules): string[] {
    const found: string[] = [];
    if (typeof input.basic?.password === "string") found.push(input.basic.password);
    if (!rules.secrets && !this.#api.secretFields) return found;
    for (const part of Object.values(input)) {
      mapScalars(part, (scalar, path) => {
        if (typeof scalar === "string" && this.#isSecret(path, rules)) found.push(scalar);
        return scalar;
      });
    }
    return found;
  }

  reveal(value: unknown, paths: readonly FieldPath[]): void {
    mapScalars(
      paths.flatMap((path) => valuesAt(value, path)),
      (scalar) => {
        if (typeof scalar === "string" && scalar && !this.#literals.includes(scalar)) this.minted.add(scalar);
        return scalar;
      },
    );
  }

  holdsCredential(text: string): boolean {
    return this.#literals.reduce(redactLiteral, text) !== text;
  }

  text(text: string, rules: SecretRules = {}): string {
    let redacted = this.#literals.reduce(redactLiteral, text);
    for (const source of this.#api.secretText ?? []) redacted = redactPattern(redacted, source);
    for (const source of rules.secretText ?? []) redacted = redactPattern(redacted, source);
    return redacted;
  }

  /** For a body that is not JSON: also finds the secret fields as YAML, XML, forms and broken JSON write them. */
  document(text: string, rules: SecretRules): string {
    const names = [...new Set(rules.secrets?.map((pattern) => pattern.at(-1) ?? "*"))].filter((name) => name !== "*");
    if (!names.length) return this.text(text, rules);
    const assignment = `(?<![\\w/])(?:${names.map(escaped).join("|")})["']?[ \\t]*[:=>][ \\t]*("(?:[^"\\\\]|\\\\.)*"?|[^\\r\\n&<]+)`;
    return redactPattern(this.text(text, rules), assignment);
  }

  /** Gives `value` itself when it holds no secret. */
  value(value: unknown, rules: SecretRules = {}): unknown {
    const hasFields = rules.secrets || this.#api.secretFields;
    if (!hasFields && !this.#literals.length && !this.#api.secretText && !rules.secretText) return value;
    const redactScalar = (scalar: unknown, path: FieldPath): unknown => {
      if (scalar === null || scalar === undefined || scalar === "" || typeof scalar === "boolean") return scalar;
      if (typeof scalar === "string" && this.minted.has(scalar)) return scalar;
      if (hasFields && this.#isSecret(path, rules)) return REDACTED;
      return typeof scalar === "string" ? this.text(scalar, rules) : scalar;
    };
    // A map may be keyed by token, but a short password must not rename a field.
    const distinctive = this.#literals.filter((secret) => secret.length >= DISTINCTIVE_LENGTH);
    return mapScalars(value, redactScalar, (key) =>
      key.length < DISTINCTIVE_LENGTH ? key : distinctive.reduce(redactLiteral, key),
    );
  }

  /** Everything inside a secret field is secret too. */
  #isSecret(path: FieldPath, { secrets = [] }: SecretRules): boolean {
    return path.some(
      (key, index) =>
        this.#api.secretFields?.includes(key) ||
        secrets.some(
          (pattern) => (pattern.at(-1) === key || pattern.at(-1) === "*") && matches(pattern, path.slice(0, index + 1)),
        ),
    );
  }
}
