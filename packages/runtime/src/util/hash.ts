export async function sha256(text: string, encoding: "base64" | "base64url" | "hex"): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Buffer.from(digest).toString(encoding);
}
