import type { Server } from "../../document/types.ts";

/** Gives the first server that can be called as it stands. A relative one counts only if there is a `base`. */
export function resolveServerUrl(servers: readonly Server[] = [], base?: string): string | undefined {
  for (const { url } of servers) {
    const hasVariable = /[{}]/.test(url);
    if (hasVariable || !URL.canParse(url, base)) continue;
    const { protocol, origin, pathname } = new URL(url, base);
    if (protocol === "http:" || protocol === "https:") return origin + pathname.replace(/\/+$/, "");
  }
  return undefined;
}
