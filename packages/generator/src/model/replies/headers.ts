import { isSecretHeader } from "@opmint/runtime/contract";
import type { ListedOperation } from "../../document/types.ts";
import { sortedSet } from "../../util/json.ts";
import { ifAny } from "../../util/values.ts";

/** The runtime shows these anyway. */
const ALWAYS_SHOWN = /^(?:etag|location|operation-location|retry-after)$/;
/** These are for proxies, browsers and the API's support, and tell a caller nothing. */
const NOISE = [
  /(?:request|correlation|(?:^|-)(?:req|span|activity|debug|log))-?(?:id|uuid)|trace|^cf-|^x-b3-|^x-amz-(?:id-2|cf-)/,
  /^(?:access-control-|cross-origin-|content-security-|x-cache|x-envoy-)|(?:response|processing|run)-?time/,
  /^content-(?:type|length|encoding|language)$|^x-(?:frame-options|content-type-options|xss-protection|powered-by)$/,
  /^(?:date|server|server-timing|via|vary|age|expires|pragma|cache-control|connection|keep-alive|transfer-encoding)$/,
  /^(?:strict-transport-security|referrer-policy|x-served-by|x-ms-version)$/,
];

function isWorthShowing(name: string): boolean {
  if (ALWAYS_SHOWN.test(name) || NOISE.some((pattern) => pattern.test(name))) return false;
  return !isSecretHeader(name);
}

/** In lower case. */
export function listDeclaredHeaders({ responses }: ListedOperation): string[] {
  const names = Object.values(responses).flatMap(({ headers = {} }) => Object.keys(headers));
  return sortedSet(names.map((name) => name.trim().toLowerCase()));
}

/** The overlay's list, or else the declared headers that are neither noise nor named as a secret is. */
export function resolveReplyHeaders(written: string[] | undefined, operation: ListedOperation): string[] | undefined {
  return ifAny(written?.map((name) => name.toLowerCase()) ?? listDeclaredHeaders(operation).filter(isWorthShowing));
}
