import type { Api } from "../../contract/api.ts";
import type { Env } from "../../contract/extension.ts";
import { SettingsError } from "../../contract/settings/error.ts";
import { listKnownVariables } from "../../contract/settings/names.ts";
import type { D1Database } from "./databases.ts";

/** A Worker's variables, secrets and resources, by name. */
export type Bindings = Readonly<Record<string, unknown>>;

interface ObjectNamespace {
  getByName(name: string): { fetch(request: Request): Promise<Response> };
}

export const STORE_ADVICE =
  "Without a store, state is kept in the Durable Object. For D1, bind a database as STORE. KV and R2 cannot be used.";

const UNFIT_STORES = new Map([
  ["KvNamespace", "a KV namespace"],
  ["R2Bucket", "an R2 bucket"],
]);

/** Goes by the class, since a service binding seems to have every method. */
function nameKind(binding: unknown): string | undefined {
  return binding?.constructor?.name;
}

const isD1 = (binding: unknown): binding is D1Database => nameKind(binding) === "D1Database";
const isNamespace = (binding: unknown): binding is ObjectNamespace => nameKind(binding) === "DurableObjectNamespace";

/** Wrangler's `vars` may hold any JSON. Gives `undefined` for a resource. */
function writeAsText(binding: unknown): string | undefined {
  if (binding === null) return "";
  if (typeof binding !== "object" || Array.isArray(binding)) return String(binding);
  return nameKind(binding) === "Object" ? JSON.stringify(binding) : undefined;
}

export function readVariables(api: Api, bindings: Bindings): Env {
  const known = listKnownVariables(api);
  const variables: Record<string, string> = {};
  for (const [name, binding] of Object.entries(bindings)) {
    const text = writeAsText(binding);
    if (text !== undefined) variables[name] = text;
    else if (known.includes(name)) throw new SettingsError(`${name} must be a variable or a secret of the Worker.`);
  }
  return variables;
}

export function findD1({ STORE }: Bindings): D1Database | undefined {
  if (STORE === undefined || isD1(STORE)) return STORE;
  const unfit = UNFIT_STORES.get(nameKind(STORE) ?? "");
  const reason = `STORE is ${unfit}, which cannot read and remove an entry in one step, so one consent could run a write twice.`;
  throw new SettingsError(`${unfit ? reason : "STORE must be a D1 database."} ${STORE_ADVICE}`);
}

export function findServerObject({ SERVER }: Bindings): ReturnType<ObjectNamespace["getByName"]> {
  if (isNamespace(SERVER)) return SERVER.getByName("server");
  throw new SettingsError(
    "SERVER must be bound to the Durable Object class McpServer, as the generated wrangler.jsonc does.",
  );
}
