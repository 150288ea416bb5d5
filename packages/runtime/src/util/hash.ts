const encode = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

export async function sha256(text: string, encoding: "base64" | "base64url" | "hex"): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", encode(text));
  return Buffer.from(digest).toString(encoding);
}

/** Gives a function for HMAC-SHA-256 in base64url. */
export async function createKeyedHash(secret: string): Promise<(text: string) => Promise<string>> {
  const key = await crypto.subtle.importKey("raw", encode(secret), { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  return async (text) => Buffer.from(await crypto.subtle.sign("HMAC", key, encode(text))).toString("base64url");
}
