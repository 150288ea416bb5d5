import type { Server } from "../document/types.ts";

/** The first server that can be called as it stands. A relative one counts where there is a `base`. */
export function resolveServerUrl(servers: readonly Server[] = [], base?: string): string | undefined {
  const urls = servers.flatMap(({ url }) => (URL.canParse(url, base) && !/[{}]/.test(url) ? [new URL(url, base)] : []));
  const url = urls.find(({ protocol }) => /^https?:$/.test(protocol));
  return url && url.origin + url.pathname.replace(/\/+$/, "");
}
