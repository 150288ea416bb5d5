// Loaded before Orval's server, which has no setting for a credential.
const send = globalThis.fetch;
globalThis.fetch = (url, options) => {
  const headers = new Headers(options?.headers);
  headers.set("authorization", process.env.AUTHORIZATION);
  return send(url, { ...options, headers });
};
