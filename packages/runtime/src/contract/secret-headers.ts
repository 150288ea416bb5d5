const SECRET_HEADER = /token|secret|passw|key$|authorization|session|signature|credential|jwt|cookie|(?:^|-)auth$/;
/** A token that marks a place or a state is no secret. */
const POSITION_HEADER =
  /next|pag(?:e|ing|ination)|continuation|cursor|scroll|sync|delta|lock|consistency|idempotency|limit/;

/** Takes a name in lower case. A model sees such a reply header only if the overlay's `replyHeaders` lists it. */
export function isSecretHeader(name: string): boolean {
  return SECRET_HEADER.test(name) && !POSITION_HEADER.test(name);
}
