import type { Api } from "../../contract/api.ts";
import { SettingsError } from "../../contract/settings/error.ts";
import { getVariableName } from "../../contract/settings/names.ts";
import type { Settings } from "../../contract/settings/table.ts";
import type { ClientCertificate, Transport } from "../transport.ts";
import { readSecretFile } from "./secret-file.ts";

function readPem(variable: string, path: string, begin: RegExp, what: string): string {
  let text: string;
  try {
    text = readSecretFile(path);
  } catch {
    throw new SettingsError(`${variable} must name a readable PEM file.`);
  }
  if (!begin.test(text)) throw new SettingsError(`${variable} must name a PEM file that holds ${what}.`);
  return text;
}

/** Without a file of its own, the key is looked for beside the certificate. */
function readCertificate(api: Api, { TLS_CERT_FILE, TLS_KEY_FILE }: Settings): ClientCertificate {
  const certVariable = getVariableName(api, "TLS_CERT_FILE");
  const keyVariable = getVariableName(api, "TLS_KEY_FILE");
  if (!TLS_CERT_FILE) throw new SettingsError(`${certVariable} must be set together with ${keyVariable}.`);
  const cert = readPem(certVariable, TLS_CERT_FILE, /BEGIN CERTIFICATE/, "a certificate");
  const key = readPem(keyVariable, TLS_KEY_FILE ?? TLS_CERT_FILE, /BEGIN [A-Z ]*PRIVATE KEY/, "a private key");
  if (/BEGIN ENCRYPTED|Proc-Type: 4,ENCRYPTED/.test(key)) {
    throw new SettingsError(`${keyVariable} must name a key without a passphrase. \`openssl pkey\` removes one.`);
  }
  const { createPrivateKey, X509Certificate } = process.getBuiltinModule("node:crypto");
  let isPair: boolean;
  try {
    isPair = new X509Certificate(cert).checkPrivateKey(createPrivateKey(key));
  } catch {
    throw new SettingsError(`The file in ${certVariable} or ${keyVariable} is damaged.`);
  }
  if (!isPair) throw new SettingsError(`${keyVariable} must name the key of the certificate in ${certVariable}.`);
  return { cert, key };
}

/** Presents the configured client certificate to the API's origin, and to no other. Throws a `SettingsError`. */
export function withClientCertificate(transport: Transport, api: Api, settings: Settings): Transport {
  if (!settings.TLS_CERT_FILE && !settings.TLS_KEY_FILE) return transport;
  const certificate = readCertificate(api, settings);
  const origin = URL.parse(settings.URL ?? api.server ?? "")?.origin;
  return {
    exchange(request, options) {
      const isForApi = new URL(request.url).origin === origin;
      return transport.exchange(request, isForApi ? { ...options, certificate } : options);
    },
  };
}
