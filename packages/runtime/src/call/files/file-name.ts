import type { ReplyHeaders } from "../../host/transport.ts";

const MAX_NAME_LENGTH = 200;

function readParameter(header: string): string | undefined {
  const [, charset, escaped] = /filename\*\s*=\s*"?([\w-]+)'[^']*'([^;"\s]+)/i.exec(header) ?? [];
  if (charset && escaped) {
    const bytes = escaped.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
    return /^utf-8$/i.test(charset) ? Buffer.from(bytes, "latin1").toString() : bytes;
  }
  const [, quoted, bare] = /filename\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^;]+))/i.exec(header) ?? [];
  return quoted?.replaceAll('\\"', '"') ?? bare;
}

/** The name in `Content-Disposition`, without any folder or invisible character. */
export function readFileName(headers: ReplyHeaders): string | undefined {
  const given = readParameter(String(headers["content-disposition"] ?? ""));
  const name = given?.split(/[\\/]/).at(-1)?.replace(/\p{C}/gu, "").trim();
  if (!name || /^\.+$/.test(name)) return undefined;
  return name.slice(-MAX_NAME_LENGTH);
}
