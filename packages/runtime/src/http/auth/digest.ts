const encoder = new TextEncoder();

const toBase64Url = (bytes: ArrayBuffer): string => Buffer.from(bytes).toString("base64url");

/** SHA-256, in base64url. */
export async function hashText(text: string): Promise<string> {
  return toBase64Url(await crypto.subtle.digest("SHA-256", encoder.encode(text)));
}

/** Gives a function for HMAC-SHA-256 in base64url. Without `secret`, the key is random and lasts for this process. */
export async function createKeyedHash(secret?: string): Promise<(text: string) => Promise<string>> {
  const bytes = secret ? encoder.encode(secret) : crypto.getRandomValues(new Uint8Array(32));
  const key = await crypto.subtle.importKey("raw", bytes, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  return async (text) => toBase64Url(await crypto.subtle.sign("HMAC", key, encoder.encode(text)));
}
