// A server may be able to read the very service that its approval links are pushed to. So a link's token can be told
// by its look, and is redacted wherever it turns up.
export const APPROVAL_PREFIX = "opmint-approval-";

export const APPROVAL_TOKENS = /opmint-approval-[\w-]{8,}/g;

/** The token at the end of a page's path. What comes before it is a proxy's business. */
export function findApprovalToken(path: string): string | undefined {
  return /\/(opmint-approval-[\w-]*)\/?$/.exec(path)?.[1];
}
