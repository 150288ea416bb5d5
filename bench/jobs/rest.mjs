/** Calls a service past the contender, to fill it and to check it. */
export function restClient(url, authorization) {
  return async (method, path, body) => {
    const headers = { authorization, "content-type": "application/json" };
    const reply = await fetch(url + path, { method, headers, body: body && JSON.stringify(body) });
    const text = await reply.text();
    if (!reply.ok) throw new Error(`${method} ${path}: ${reply.status} ${text}`);
    return text ? JSON.parse(text) : undefined;
  };
}
