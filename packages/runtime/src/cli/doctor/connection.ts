import { withFixedHeaders } from "../../call/fixed-headers.ts";
import { buildUserAgent, resolveBaseUrl } from "../../call/request/build.ts";
import type { Scope } from "../../call/scope.ts";
import { transmit } from "../../call/transport/retry.ts";
import { findMissingPaths } from "../../call/trial.ts";
import { Failure } from "../../contract/failure.ts";
import { getVariableName } from "../../settings/variables.ts";
import type { Finding } from "./finding.ts";

const GATEWAY_STATUSES = [502, 503, 504];

/** Asks for the base URL itself, with no credential. Few APIs serve it, so a plain read then shows that the API is there. */
export async function checkConnection(scope: Scope): Promise<Finding> {
  const { runtime, upstream } = scope;
  const check = "connection";
  const variable = getVariableName(runtime.api, "URL");
  const url = `${resolveBaseUrl(runtime, upstream)}/`;
  const request = { method: "GET", url, headers: new Map([["user-agent", buildUserAgent(runtime)]]) };
  try {
    const handling = { isRead: true, isMetered: false, followRedirects: false, lookup: upstream.lookup };
    const { status, headers } = await transmit(scope, withFixedHeaders(scope, upstream, request), handling);
    if (GATEWAY_STATUSES.includes(status)) {
      const fix = `Check that ${runtime.api.title} is running behind its proxy.`;
      return { status: "fail", check, message: `${url} answered ${status}.`, fix };
    }
    const isRedirect = status >= 300 && status < 400;
    const moved = URL.parse(headers.location ?? "", url)?.origin;
    if (isRedirect && moved && moved !== new URL(url).origin) {
      const fix = `If the API has moved, set ${variable} to its final address: writes and credentials do not follow.`;
      return { status: "warn", check, message: `${url} redirects to ${moved}.`, fix };
    }
    const missing = await findMissingPaths(scope);
    if (!missing.length) return { status: "ok", check, message: `${url} answers.` };
    return {
      // One path may be missing only from this version of the service.
      status: missing.length > 1 ? "fail" : "warn",
      check,
      message: `${url} answers, but with 404 for ${missing.join(", ")}.`,
      fix: `Check that ${variable} is the API's base URL with its path, such as /api/v1.`,
    };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const fix = `Start ${runtime.api.title} or correct ${variable}, then run doctor again to check the credentials.`;
    return { status: "fail", check, message: error.message, fix };
  }
}

export async function checkStore({ runtime: { api, settings, store } }: Scope): Promise<Finding[]> {
  if (!settings.STORE_URL && !settings.REDIS_URL) return [];
  const check = getVariableName(api, settings.STORE_URL ? "STORE_URL" : "REDIS_URL");
  const name = settings.STORE_URL ? "The store" : "Redis";
  if ((await store.generation()) !== undefined) return [{ status: "ok", check, message: `${name} answers.` }];
  return [{ status: "fail", check, message: `${name} does not answer.`, fix: `Start it, or correct ${check}.` }];
}
