/** Where a browser finds a server that listens there. One that listens everywhere knows only its loopback name. */
export function buildLocalUrl(host: string, port: unknown): string {
  const bare = host.replace(/^\[(.*)\]$/, "$1");
  if (bare === "0.0.0.0" || bare === "::") return `http://127.0.0.1:${port}`;
  return bare.includes(":") ? `http://[${bare}]:${port}` : `http://${bare}:${port}`;
}
