import type { Credential } from "@opmint/runtime/contract";
import { getVariableName, type SettingName, settingInfo, settingsSchema } from "@opmint/runtime/contract";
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
}

/** The standard settings that decide what a new user's server can do. */
const ASKED: readonly string[] = ["URL", "TOOLSETS", "READ_ONLY", "ALLOW_WRITES"] satisfies SettingName[];
const OPTIONAL = { default: undefined, required: false, secret: false, asked: true };

function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

/** Those with an example are the usual way to give the credential. */
export function credentialVariables(key: string, credential: Credential): Variable[] {
  const about = credential.description ?? `For the ${key} credential.`;
  const open = { ...OPTIONAL, description: about };
  const secret = { ...open, secret: true };
  if (credential.type === "basic") {
    return [
      { ...open, name: credential.username, description: `${about} This is the user name.`, example: "your-user" },
      {
        ...secret,
        name: credential.password,
        description: `The password for ${credential.username}.`,
        example: "your-password",
      },
    ];
  }
  const [name = "", ...aliases] = credential.env;
  const token = {
    ...secret,
    name,
    description: sentences(about, aliases.length > 0 && `Also read from ${aliases.join(", ")}.`),
  };
  if (credential.type === "key") return [{ ...token, example: "your-token" }];
  return [
    {
      ...open,
      name: credential.clientId,
      description: `${about} This is the OAuth client's id.`,
      example: "your-client-id",
    },
    {
      ...secret,
      name: credential.clientSecret,
      description: "The OAuth client's secret.",
      example: "your-client-secret",
    },
    {
      ...open,
      name: credential.tokenUrlEnv,
      description: "Where the client gets its token.",
      default: credential.tokenUrl,
      asked: false,
    },
    { ...token, description: `An access token, in place of the client. ${token.description}` },
  ];
}

/** The document's path is kept, since the URL setting replaces it too. */
function exampleUrl({ api, documentServer = "" }: Model): string {
  const origin = `https://${api.name.replaceAll("_", "-")}.example.com`;
  const path = URL.parse(documentServer, origin)?.pathname ?? "";
  return origin + (path.startsWith("/") ? path.replace(/\/+$/, "") : "");
}

function standardVariables(model: Model): Variable[] {
  const { api } = model;
  return Object.entries(settingsSchema.shape).map(([setting, schema]) => {
    const info = settingInfo.get(schema);
    const fallback = api.defaults?.[setting] ?? (setting === "URL" ? api.server : info?.default);
    const required = setting === "URL" && !fallback;
    return {
      name: getVariableName(api, setting),
      description: sentences(info?.hosting && "For hosting.", info?.description),
      default: fallback,
      required,
      secret: info?.secret ?? false,
      asked: ASKED.includes(setting),
      ...(required && { example: exampleUrl(model) }),
    };
  });
}

/** Every variable once: the URL, credentials, the package's own, then the other standard ones. */
export function listVariables(model: Model): Variable[] {
  const standard = standardVariables(model);
  const credentials = Object.entries(model.api.credentials).flatMap(([key, credential], index) =>
    // A configuration to paste shows the first credential alone: an unused stand-in would be sent as a real one.
    credentialVariables(key, credential).map(({ example, ...variable }) => ({
      ...variable,
      ...(index === 0 && { example }),
    })),
  );
  const custom = Object.entries(model.customSettings).map(([name, setting]) => ({ ...OPTIONAL, name, ...setting }));
  const url = standard.filter(({ name }) => name === getVariableName(model.api, "URL"));
  return [...url, ...credentials, ...custom, ...standard].filter(
    ({ name }, index, all) => all.findIndex((other) => other.name === name) === index,
  );
}
