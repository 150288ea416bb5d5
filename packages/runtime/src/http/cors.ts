/** Lets pages from `origin` read a response. Cookies are never allowed along. */
export function allowOrigin(origin: string | undefined, response: Response): Response {
  if (!origin) return response;
  response.headers.set("access-control-allow-origin", origin);
  response.headers.set("access-control-expose-headers", "mcp-session-id, www-authenticate, retry-after");
  response.headers.append("vary", "origin");
  return response;
}

/** A browser takes this as a yes only together with `allowOrigin`. */
export function answerPreflight({ headers }: Request): Response {
  return new Response(null, {
    status: 204,
    headers: {
      "access-control-allow-methods": "GET, POST, DELETE",
      "access-control-allow-headers": headers.get("access-control-request-headers") ?? "",
      "access-control-max-age": "600",
    },
  });
}
