/** Protects what is stored or handed out, with keys that come from the server's one secret. */
export interface Sealer {
  /** `context` says what the text is and whose. It is not stored, and `open` needs the same one. */
  seal(text: string, context: string): Promise<string>;
  /** `undefined` for whatever was changed, or sealed with another secret, context or format. */
  open(sealed: string, context: string): Promise<string | undefined>;
  /** A stable name for text that does not give the text away, such as a record's key. */
  sign(text: string): Promise<string>;
}

type Key = Awaited<ReturnType<typeof crypto.subtle.importKey>>;

interface Keys {
  sealing: Key;
  signing: Key;
}

const VERSION = "v1";
const IV_BYTES = 12;

const encode = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

/** 256 random bits, safe in a URL. */
export function createSecret(): string {
  return Buffer.from(crypto.getRandomValues(new Uint8Array(32))).toString("base64url");
}

async function deriveKeys(secret: string): Promise<Keys> {
  const { subtle } = crypto;
  const root = await subtle.importKey("raw", encode(secret), "HKDF", false, ["deriveKey"]);
  const forUse = (use: string) => ({ name: "HKDF", hash: "SHA-256", salt: encode("opmint"), info: encode(use) });
  const aes = { name: "AES-GCM", length: 256 };
  return {
    sealing: await subtle.deriveKey(forUse("seal"), root, aes, false, ["encrypt", "decrypt"]),
    signing: await subtle.deriveKey(forUse("sign"), root, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]),
  };
}

function describeCipher(iv: Uint8Array<ArrayBuffer>, context: string) {
  return { name: "AES-GCM", iv, additionalData: encode(`${VERSION} ${context}`) };
}

/** Without a secret, only this process can open what it seals. */
export function createSealer(secret?: string): Sealer {
  let keys: Promise<Keys> | undefined;

  function getKeys(): Promise<Keys> {
    // Workers give no random values until a request has come.
    keys ??= deriveKeys(secret ?? createSecret());
    return keys;
  }

  return {
    async seal(text, context) {
      const { sealing } = await getKeys();
      const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
      const encrypted = await crypto.subtle.encrypt(describeCipher(iv, context), sealing, encode(text));
      return `${VERSION}.${Buffer.concat([iv, new Uint8Array(encrypted)]).toString("base64url")}`;
    },
    async open(sealed, context) {
      if (!sealed.startsWith(`${VERSION}.`)) return undefined;
      const { sealing } = await getKeys();
      const bytes = Buffer.from(sealed.slice(VERSION.length + 1), "base64url");
      const cipher = describeCipher(bytes.subarray(0, IV_BYTES), context);
      const plain = await crypto.subtle.decrypt(cipher, sealing, bytes.subarray(IV_BYTES)).catch(() => undefined);
      return plain && Buffer.from(plain).toString();
    },
    async sign(text) {
      const { signing } = await getKeys();
      return Buffer.from(await crypto.subtle.sign("HMAC", signing, encode(text))).toString("base64url");
    },
  };
}
