import dns, { type LookupAddress } from "node:dns";
import { isIP, type LookupFunction } from "node:net";
import ipaddr from "ipaddr.js";
import { Failure, type Upstream } from "opmint/runtime";

export type Resolve = (
  host: string,
  options: dns.LookupAllOptions,
  done: (error: NodeJS.ErrnoException | null, addresses: LookupAddress[]) => void,
) => void;

/** The only block of IPv6 that is handed out for the internet. ipaddr.js calls the unassigned rest unicast too. */
const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

export function isPublic(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.parse(text);
  return address.range() === "unicast" && (address.kind() === "ipv4" || address.match(GLOBAL_IPV6));
}

function describeBlock(host: string): Failure {
  return new Failure(
    "forbidden",
    `Nothing was sent. ${host} is not a public address, and NTFY_BLOCK_PRIVATE_HOSTS is true. The person who runs this server can list it in NTFY_SERVERS.`,
  );
}

/**
 * Holds a server to public addresses. The check is the connection's own lookup, so a name cannot answer one way when
 * checked and another when dialled.
 */
export function publicOnly(url: string, resolve: Resolve = dns.lookup): Pick<Upstream, "lookup" | "followRedirects"> {
  // Node dials a literal address with no lookup. The URL parser has already turned forms like 0x7f.1 into plain ones.
  const literal = new URL(url).hostname.replace(/^\[|\]$/g, "");
  if (isIP(literal) && !isPublic(literal)) throw describeBlock(literal);

  const lookup: LookupFunction = (host, options, done) =>
    resolve(host, { ...options, all: true }, (error, addresses) => {
      if (error) return done(error, []);
      const [first] = addresses;
      if (!first || !addresses.every(({ address }) => isPublic(address))) return done(describeBlock(host), []);
      return options.all ? done(null, addresses) : done(null, first.address, first.family);
    });
  return { lookup, followRedirects: false };
}
