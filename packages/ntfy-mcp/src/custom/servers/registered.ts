import { baseUrl, type Upstream } from "opmint/runtime";
import * as z from "zod";
import { toDotPath } from "zod/v4/core";

export interface Server extends Upstream {
  url: string;
}

const text = z.string("must be text");
const blankAsUnset = (value: string | null | undefined): string | undefined => value || undefined;

// zod's own messages may quote the input, so each rule has its own.
const entry = z
  .strictObject(
    {
      baseUrl: text.pipe(baseUrl),
      authToken: text
        .trim()
        .regex(/^[ -~]*$/, "must be one line of printable ASCII")
        .nullish()
        .transform(blankAsUnset),
      authUsername: text.trim().nullish().transform(blankAsUnset),
      authPassword: text.nullish().transform(blankAsUnset),
    },
    "must be an object with baseUrl and no keys but authToken, authUsername and authPassword",
  )
  .refine(
    (given) => Boolean(given.authUsername) === Boolean(given.authPassword),
    "must have authUsername and authPassword together",
  )
  .refine((given) => !(given.authToken && given.authUsername), "must have a token or a user name, not both")
  .transform(({ baseUrl: url, authToken: token, authUsername: username, authPassword: password }): Server => {
    const server = { url, credentials: {}, credentialsFrom: "NTFY_SERVERS" };
    if (token) return { ...server, credentials: { token } };
    if (username && password) return { ...server, credentials: { login: { username, password } } };
    return server;
  });

const LIST_RULE = 'must be a JSON list of one or more servers, such as [{"baseUrl":"https://ntfy.example.com"}]';

function hasDistinctUrls(servers: readonly Server[]): boolean {
  return new Set(servers.map(({ url }) => url)).size === servers.length;
}

const list = z
  .array(entry, LIST_RULE)
  .min(1, LIST_RULE)
  .pipe(z.custom<Server[]>().refine(hasDistinctUrls, "must list each baseUrl once"));

/** Reads NTFY_SERVERS. No problem repeats any of it, since it holds credentials. */
export function parseServers(json: string): { servers: Server[]; problems: string[] } {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    return { servers: [], problems: [`NTFY_SERVERS ${LIST_RULE}.`] };
  }
  const { data: servers = [], error } = list.safeParse(value);
  const problems = error?.issues.map(({ path, message }) => `NTFY_SERVERS${toDotPath(path)} ${message}.`);
  return { servers, problems: problems ?? [] };
}
