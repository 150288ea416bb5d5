import {
  asList,
  asObject,
  asProse,
  asText,
  asTexts,
  compact,
  isObject,
  mapSorted,
  sortedSet,
  valueAt,
} from "../util/json.ts";
import type { SecurityRequirement, SecurityScheme, Server } from "./types.ts";

const SCHEME_TYPES = ["apiKey", "http", "oauth2", "openIdConnect", "mutualTLS"] as const;
const KEY_LOCATIONS = ["header", "query", "cookie"] as const;

/** A server whose variable has no default cannot be reached, so it is left out. */
export function readServers(raw: unknown): Server[] {
  return asList(raw).flatMap((server) => {
    const url = asText(isObject(server) ? server.url : server)
      ?.trim()
      .replace(
        /\{([^{}]*)\}/g,
        (variable, name) => asText(valueAt(server, ["variables", name, "default"])) ?? variable,
      );
    return url && !url.includes("{") ? [{ url }] : [];
  });
}

export function readSecurity(raw: unknown): SecurityRequirement[] | undefined {
  if (!Array.isArray(raw) && !isObject(raw)) return undefined;
  return [raw].flat().map((written) => {
    const requirement = typeof written === "string" ? { [written]: [] } : written;
    return mapSorted(requirement, (scopes) => sortedSet(asTexts(scopes)));
  });
}

/** Undefined for a scheme that says too little to be used. */
export function readSecurityScheme(node: unknown): SecurityScheme | undefined {
  const raw = asObject(node);
  const lower = (value: unknown): string | undefined => asText(value)?.trim().toLowerCase();
  const description = asProse(raw.description);
  const written = lower(raw.type);
  if (written === "basic" || written === "bearer")
    return compact<SecurityScheme>({ type: "http", description, scheme: written });
  const type = SCHEME_TYPES.find((known) => known.toLowerCase() === written);
  if (type === "apiKey") {
    const name = asText(raw.name);
    const location = KEY_LOCATIONS.find((known) => known === lower(raw.in));
    return name && location ? compact({ type, description, name, in: location }) : undefined;
  }
  if (type === "http") return compact({ type, description, scheme: lower(raw.scheme) ?? "bearer" });
  if (type === "openIdConnect") return compact({ type, description, openIdConnectUrl: asText(raw.openIdConnectUrl) });
  if (type !== "oauth2") return type && compact({ type, description });
  const flows = mapSorted(raw.flows, (flow) => {
    const { authorizationUrl, deviceAuthorizationUrl, tokenUrl, refreshUrl, scopes } = asObject(flow);
    return compact({
      authorizationUrl: asText(authorizationUrl),
      deviceAuthorizationUrl: asText(deviceAuthorizationUrl),
      tokenUrl: asText(tokenUrl),
      refreshUrl: asText(refreshUrl),
      scopes: mapSorted(scopes, (text) => asProse(text) ?? ""),
    });
  });
  return compact({ type, description, flows });
}
