import { matchAnyWord, toAlternation, toPhrase } from "../words.ts";
import type { Wording } from "./signs.ts";

/** Why an operation seems to change who may do what. */
export interface AccessSign {
  reason: string;
  isCertain: boolean;
}

const CREDENTIAL = matchAnyWord(`
  tokens? \\w*passwords? passwd passphrases? passkeys? secrets? \\w*credentials? creds jwts? psks? keypairs? \\w*keygen keystore
  kubeconfig (?:api|access|auth|pre.?auth|private|secret|signing|encryption|master|root|recovery|ssh|gpg|deploy).?keys?
  key.pairs? (?:recovery|backup|magic).(?:codes?|links?) connection.strings? login.profiles?`);
const CREDENTIAL_AT_END = new RegExp(`${CREDENTIAL.source}(?: (?:value|data|get))?$`);
const ACCESS = matchAnyWord(`
  roles? permissions? privileges? members? memberships? collaborators? acls? grants? iam rbac authz authn
  authorizations? authentication authenticators? impersonation mfa 2.?fa totp otp two.(?:factor|step) webauthn sso saml oidc oauth2?
  invitations? invites? \\w+admin superuser ownership (?:service|robot|machine).?accounts? security.groups? firewalls?
  identity.providers? access.(?:controls?|polic(?:y|ies)|rules?|levels?|lists?|rights?|requests?|grants?|groups?) entitlements?
  collaborations? delegates? delegations? ip.(?:allow|white).?lists? resource.polic(?:y|ies) role.?bindings?`);
/** These often concern access, and so does what lies under them in a path. */
const ACCESS_AREAS = `polic(?:y|ies) keys? access auth identity identities certificates? certs? ssl tls ldap scim cors
  security recovery protections? owners? admins administrators? scopes?`;
const ACCESS_AREA = matchAnyWord(ACCESS_AREAS);
const POSSIBLE_ACCESS = matchAnyWord(
  `${ACCESS_AREAS} sessions? consoles? principals? trusts? sharing shares? guests? moderators? maintainers? login`,
);
/** Uses of the words above that have nothing to do with access. */
const HARMLESS = new RegExp(
  [
    `${toAlternation(`retention replication backup snapshot lifecycle scaling autoscaling cache caching retry restart
      alert alerting notification escalation paging webhook routing schedule sla return shipping pricing maintenance hold
      placement upgrade cleanup archive expiration storage resiliency refund cancellation fulfillment payment`)} polic(?:y|ies)`,
    `${toAlternation("foreign primary sort shard partition idempotency cache translation object tag routing by")} keys?`,
    "key values?",
    `${toAlternation("separator stop count page sync next device push design")} tokens?`,
    "(?:access|console) logs?",
    "(?:file|nfs|smb) shares?",
    "(?:sender|email|brand) identit(?:y|ies)",
    `${toAlternation("chat upload checkout game payment")} sessions?`,
    "recovery (?:points?|plans?|services?)",
  ].join("|"),
  "g",
);
const PRINCIPAL = /(?:^| )(?:users?|accounts?|admins?)$/;
const GROUP = /(?:^| )(?:groups?|teams?|orgs?|organi[sz]ations?|projects?|workspaces?)$/;
const PEOPLE = matchAnyWord("users? accounts? people persons? teams? groups? orgs? organi[sz]ations? staff agents?");
const PASSWORD_FIELD = /^(?:new |x \w+ )?(password|passwd|pass)\d?$/;
const SECRET_FIELD = /(?:^| )(?:secret|private key)$/;
const ACCESS_FIELD = new RegExp(
  `^(?:is |user |team |add )?${toAlternation(`roles? role.ids? permissions? privileges scopes acls? policies members
    admin administrator superuser super.admin staff administrators.only accesses access.polic(?:y|ies)`)}$`,
);

/** The phrases that say what the operation acts on. A headline's later words are mostly circumstances. */
function listSubjects({ name, segments, headline }: Wording): string[] {
  const [object = ""] = headline.split(/ (?:with|using|by|via|if|when|that|which|based) /);
  const [named = ""] = name.split(/ (?:using|by|via) /);
  return [named, ...segments.slice(-1), object].map(dropHarmless);
}

function dropHarmless(phrase: string): string {
  return phrase.replace(HARMLESS, "");
}

function findWord(pattern: RegExp, phrases: string[]): string | undefined {
  return phrases.map((phrase) => pattern.exec(phrase)?.[0]).find((word) => word);
}

/** Gives the word by which the operation names a token, password or key as its subject. */
export function findCredentialWord(wording: Wording): string | undefined {
  return findWord(CREDENTIAL, listSubjects(wording));
}

/** `getSessionToken` gives a credential, but `getTokenUsage` only tells about one. */
export function endsInCredential(wording: Wording): boolean {
  const subjects = listSubjects(wording).map((phrase) => phrase.replace(/ (?:for|of|from|to) .*/, ""));
  return subjects.some((phrase) => CREDENTIAL_AT_END.test(phrase));
}

/** `inputs` are the names of the parameters and of the body's top-level properties. */
export function findAccessSign(wording: Wording, inputs: string[]): AccessSign | undefined {
  const subjects = listSubjects(wording);
  const parents = wording.segments.slice(0, -1).map(dropHarmless);
  const named = findWord(CREDENTIAL, subjects) ?? findWord(ACCESS, subjects);
  if (named) return { reason: `it concerns "${named}"`, isCertain: true };
  if (inputs.some((name) => PASSWORD_FIELD.test(toPhrase(name))))
    return { reason: "it takes a password", isCertain: true };

  const parent = findWord(ACCESS, parents) ?? findWord(CREDENTIAL, parents);
  const possible = findPossibleAccess(wording, subjects);
  const possibleParent = findWord(ACCESS_AREA, parents);
  const field = inputs.find((name) => isAccessField(toPhrase(name), wording));
  const reasons: string[] = [];
  if (possible) reasons.push(`it concerns "${possible}"`);
  if (changesPrincipal(wording)) reasons.push("it changes an account, or who is in a group");
  if (field) reasons.push(`it takes "${field}"`);
  if (parent ?? possibleParent) reasons.push(`its path has "${parent ?? possibleParent}"`);
  const [reason] = reasons;
  if (!reason) return undefined;
  return { reason, isCertain: reasons.length > 1 || parent !== undefined };
}

function isAccessField(field: string, { name, segments, headline }: Wording): boolean {
  // Machines and networks have a role too.
  if (field === "role") return PEOPLE.test(`${name}, ${segments.join(", ")}, ${headline}`);
  return ACCESS_FIELD.test(field) || SECRET_FIELD.test(field);
}

/** A qualifier in any one phrase settles the word's sense in all, as in `createPolicy` at `/backup/policies`. */
function findPossibleAccess({ name, segments, headline }: Wording, subjects: string[]): string | undefined {
  const whole = [name, segments.join(" "), headline].join(", ");
  if (dropHarmless(whole) !== whole) return undefined;
  return findWord(POSSIBLE_ACCESS, subjects);
}

function changesPrincipal({ name, headline, segments, signs, endsInVariable }: Wording): boolean {
  const [last = "", parent = ""] = segments.toReversed();
  if (PRINCIPAL.test(last) && GROUP.test(parent)) return true;
  if (parent !== "admin" && PRINCIPAL.test(parent) && /^(?:groups?|teams?|admin)$/.test(last)) return true;
  if (/\b(?:unlock|block|approve|activate) (?:\w+ )?(?:user|account)s?\b/.test(`${name}, ${headline}`)) return true;
  if (/\b(?:add|assign|create|register|import) users?(?: to |$)|\busers? (?:create|add|register)$/.test(name))
    return true;
  if (/^import (?:all )?users\b/.test(headline)) return true;
  const updates = signs.some(({ word }) => /^(?:update|edit|modify|patch)$/.test(word));
  return /^(?:users|admins)$/.test(last) && !endsInVariable && !updates;
}
