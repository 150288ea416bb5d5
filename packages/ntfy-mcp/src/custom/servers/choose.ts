import { baseUrl, type Env, Failure, type SendOptions } from "opmint/runtime";
import { getSettings } from "../settings.ts";
import { publicOnly } from "./guard.ts";

export interface Destination {
  url: string;
  options: SendOptions;
}

/** Where a call goes. Credentials go along only when the whole URL, path included, is a registered server's. */
export function chooseDestination(given: string | undefined, env: Env): Destination {
  const { servers, defaultUrl, blocksPrivateHosts } = getSettings(env);
  if (!given?.trim()) return { url: defaultUrl, options: {} };
  const { data: url, error } = baseUrl.safeParse(given);
  if (error) throw new Failure("invalid", `Nothing was sent. base_url ${error.issues[0]?.message}.`);
  if (url === defaultUrl) return { url, options: {} };

  const registered = servers.find((server) => server.url === url);
  if (registered) return { url, options: { upstream: registered } };

  const anonymous = { url, credentials: {}, credentialsFrom: "NTFY_SERVERS" };
  const upstream = blocksPrivateHosts ? { ...anonymous, ...publicOnly(url) } : anonymous;
  return { url, options: { upstream } };
}
