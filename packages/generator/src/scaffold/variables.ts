import {
  type Credential,
  type CredentialVariable,
  canSignIn,
  findVariables,
  getVariableName,
  hasFlow,
  listCredentialVariables,
  type SettingName,
  settingInfo,
  settingsSchema,
  type VariableRole,
} from "@opmint/runtime/contract";
import type { Model } from "../model/types.ts";

/** An environment variable that a server reads. */
export interface Variable {
  name: string;
  description: string;
  default: string | undefined;
  required: boolean;
  secret: boolean;
  /** Installers ask for it. The others are left to the README and `.env.example`. */
  asked: boolean;
  /** A stand-in value, for those that a client configuration would hold. */
  example?: string;
  /** What an installer fills in, in place of the default. */
  preset?: string | undefined;
}

/** The standard settings that decide what a new user's server can do. */
const ASKED: readonly string[] = ["URL", "TOOLSETS", "READ_ONLY", "ALLOW_WRITES"] satisfies SettingName[];
/** Wherever a configuration can allow writes, it has a person asked. */
const PRESETS: Readonly<Record<string, string>> = { CONFIRM: "human", APPROVAL_VIA: "browser" };
const OPTIONAL = { default: undefined, required: false, secret: false, asked: true };

function describeToken(name: string, about: string, credential: Credential): Variable {
  const aliases = findVariables(credential, "token").slice(1);
  const description = aliases.length > 0 ? `${about} Also read from ${aliases.join(", ")}.` : about;
  const token = { ...OPTIONAL, name, description, secret: true };
  if (credential.type === "key") return { ...token, example: "your-token" };
  return { ...token, description: `An access token, in place of signing in. ${description}` };
}

/** The roles of the variables that are the usual way to give a credential. */
function listUsualRoles(credential: Credential): VariableRole[] {
  if (credential.type === "basic") return ["username", "password"];
  if (credential.type === "key")
    return credential.login && credential.in === "cookie" ? ["username", "password"] : ["token"];
  if (hasFlow(credential, "clientCredentials")) return ["clientId", "clientSecret"];
  if (hasFlow(credential, "password")) return ["username", "password"];
  return ["clientId"];
}

function describeVariable({ name, role }: CredentialVariable, about: string, credential: Credential): Variable {
  const open = { ...OPTIONAL, name };
  const secret = { ...open, secret: true };
  switch (role) {
    case "token":
      return describeToken(name, about, credential);
    case "username":
      return { ...open, description: `${about} This is the user name.`, example: "your-user" };
    case "password": {
      const [username] = findVariables(credential, "username");
      return { ...secret, description: `The password for ${username}.`, example: "your-password" };
    }
    case "clientId": {
      const purpose = canSignIn(credential) ? ", for `auth login`" : "";
      const client = { ...open, description: `${about} This is the OAuth client's id${purpose}.` };
      const fallback = credential.type === "oauth2" ? credential.defaultClientId : undefined;
      return fallback ? { ...client, default: fallback } : { ...client, example: "your-client-id" };
    }
    case "clientSecret":
      return { ...secret, description: "The OAuth client's secret.", example: "your-client-secret" };
    case "refreshToken":
      return { ...secret, description: "A refresh token, in place of signing in.", asked: false };
    case "issuer":
      return { ...open, description: "Another OAuth issuer, whose metadata gives the endpoints.", asked: false };
    case "tokenUrl": {
      const fallback = "tokenUrl" in credential ? credential.tokenUrl : undefined;
      return { ...open, description: "Where the client gets its token.", default: fallback, asked: false };
    }
  }
}

/** Those with an example are the usual way to give the credential. A token comes last, and stands for its aliases. */
export function describeCredential(key: string, credential: Credential): Variable[] {
  const about = credential.description ?? `For the ${key} credential.`;
  const variables = listCredentialVariables(credential);
  const shown = variables.filter(({ role }) => role !== "token");
  const token = variables.find(({ role }) => role === "token");
  if (token) shown.push(token);
  const usual = listUsualRoles(credential);
  return shown.map((variable) => {
    const { example, ...described } = describeVariable(variable, about, credential);
    return usual.includes(variable.role) ? { ...described, example } : described;
  });
}

/** The document's path is kept, since the URL setting replaces it too. */
function buildExampleUrl({ api, documentServer = "" }: Model): string {
  const origin = `https://${api.name.replaceAll("_", "-")}.example.com`;
  const path = URL.parse(documentServer, origin)?.pathname ?? "";
  return origin + (path.startsWith("/") ? path.replace(/\/+$/, "") : "");
}

function listStandardVariables(model: Model): Variable[] {
  const { api } = model;
  const allowsWrites = settingsSchema.shape.ALLOW_WRITES.safeParse(api.defaults?.ALLOW_WRITES).data === true;
  return Object.entries(settingsSchema.shape).map(([setting, schema]) => {
    const info = settingInfo.get(schema);
    const fallback = api.defaults?.[setting] ?? (setting === "URL" ? api.server : info?.default);
    const description = info?.description ?? "";
    const required = setting === "URL" && !fallback;
    // An overlay's own default is its author's decision.
    const preset = api.defaults?.[setting] === undefined ? PRESETS[setting] : undefined;
    return {
      name: getVariableName(api, setting),
      description: info?.hosting ? `For hosting. ${description}` : description,
      default: fallback,
      required,
      secret: info?.secret ?? false,
      asked: ASKED.includes(setting) || preset !== undefined,
      preset,
      ...(allowsWrites && preset && { example: preset }),
      ...(required && { example: buildExampleUrl(model) }),
    };
  });
}

/** The credentials without which some tool of the default toolsets cannot be called at all. */
function listIndispensableCredentials({ api, tools }: Model): Set<string> {
  const toolsets = settingsSchema.shape.TOOLSETS.parse(api.defaults?.TOOLSETS ?? "all");
  const keys = new Set<string>();
  for (const tool of tools) {
    if (tool.kind !== "operation" || !tool.catalog) continue;
    if (!toolsets.includes("all") && !toolsets.includes(tool.catalog.toolset)) continue;
    const [only = [], other] = tool.route.auth ?? [];
    if (!other) for (const key of only) keys.add(key);
  }
  return keys;
}

/** A configuration to paste shows the first credential and those that it cannot replace. A needless stand-in would be sent as real. */
function listCredentialsWithExamples(model: Model): Variable[] {
  const indispensable = listIndispensableCredentials(model);
  return Object.entries(model.api.credentials).flatMap(([key, credential], index) =>
    describeCredential(key, credential).map(({ example, ...variable }) => {
      if (index === 0) return { ...variable, example };
      if (!example || !indispensable.has(key)) return variable;
      const words = variable.name.replace(`${model.api.envPrefix}_`, "").replaceAll("_", "-");
      return { ...variable, example: `your-${words.toLowerCase()}` };
    }),
  );
}

/** Every variable once: the URL, credentials, the package's own, then the other standard ones. */
export function listVariables(model: Model): Variable[] {
  const standard = listStandardVariables(model);
  const credentials = listCredentialsWithExamples(model);
  const custom = Object.entries(model.customSettings).map(([name, setting]) => {
    const required = model.api.fixedVariables?.[name] !== undefined && setting.default === undefined;
    return { ...OPTIONAL, name, required, ...(required && { example: "your-value" }), ...setting };
  });
  const url = standard.filter(({ name }) => name === getVariableName(model.api, "URL"));
  return [...url, ...credentials, ...custom, ...standard].filter(
    ({ name }, index, all) => all.findIndex((other) => other.name === name) === index,
  );
}
