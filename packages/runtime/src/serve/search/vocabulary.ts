/** What a request or an operation does, whatever it is done to. */
export type Intent = "read" | "create" | "update" | "delete";

const rows = (text: string): string[][] =>
  text
    .trim()
    .split(/;\s*/)
    .map((row) => row.split(/,\s*/));

const list = (text: string): string[] => text.trim().split(/,\s*/);

/** Verbs that APIs and people use for the four plain things to do. */
export const VERBS: Readonly<Record<Intent, readonly string[]>> = {
  read: list(`get, list, show, read, fetch, retrieve, view, see, display, inspect, describe, look at, look up, lookup,
    tell, give me, browse, print, enumerate, check, find, search, query, download`),
  create: list(`create, add, make, new, post, register, set up, insert, generate, open, put, define, write, submit,
    provision, spin up, give, upload, issue a, file a, start a, schedule a, leave a, save`),
  update:
    list(`update, edit, change, modify, set, patch, rename, alter, adjust, replace, configure, fix, correct, tweak,
    overwrite, reword, rewrite, raise, increase, lower, decrease, mark`),
  delete: list(`delete, remove, erase, destroy, drop, discard, get rid of, wipe, purge, clear, trash, throw away, rm,
    take down, tear down, take away, unregister, deregister, revoke, forget, kick`),
};

/** Each row's words and phrases stand for one another. They belong to software in general and to no one API. */
export const SYNONYMS: readonly (readonly string[])[] = rows(`
  search, find, query, look for, look up, filter;
  inspect, details, info, information, describe, metadata;
  start, run, launch, boot, begin, execute, trigger, kick off, invoke, fire, dispatch;
  stop, halt, shut down, shutdown, terminate, end, kill;
  cancel, abort, call off, stop, interrupt;
  restart, reboot, bounce, reload;
  pause, suspend, freeze, hold;
  unpause, resume, unfreeze, continue;
  retry, rerun, run again, try again, redo, replay;
  enable, activate, turn on, switch on;
  disable, deactivate, turn off, switch off, suspend;
  send, post, publish, push, notify, deliver;
  upload, attach, import;
  download, export, save, raw;
  copy, clone, duplicate;
  move, transfer, migrate, hand over, relocate;
  prune, clean up, cleanup, purge, unused, garbage;
  restore, recover, roll back, rollback, revert, undo;
  backup, back up, snapshot, dump;
  refresh, sync, synchronize, reload, renew;
  rotate, regenerate, renew, reset;
  connect, attach, link, join, associate, bind;
  disconnect, detach, unlink, leave, unbind;
  subscribe, watch, follow;
  unsubscribe, unwatch, unfollow, stop watching, stop following;
  block, ban, deny;
  approve, accept, allow;
  reject, decline, deny, refuse;
  assign, grant, give;
  validate, verify, check, test, lint;
  login, log in, sign in, signin, authenticate, auth;
  logout, log out, sign out, signout;
  register, sign up, signup, registration;
  rename, name;
  count, how many, number of, total;
  bulk, batch, multiple, many, several, at once;
  all, every, everything;
  latest, newest, most recent, recent, last;
  user, account, person, people, member, everyone;
  group, team;
  organization, organisation, org, company;
  admin, administrator;
  permission, access, rights, privilege, role;
  token, key, api key, credential, secret;
  password, passphrase, pass;
  setting, config, configuration, preference, option;
  health, healthy, alive, ping, live, liveness, ready, readiness, status, is up, reachable, healthcheck, healthz;
  status, state, progress;
  version, release, build;
  stats, statistics, metrics, usage;
  log, output, history;
  event, activity, audit, history;
  message, notification, msg;
  email, mail, e mail;
  comment, reply, note;
  label, tag;
  image, picture, photo, icon, avatar, logo, thumbnail;
  file, document, attachment;
  folder, directory, dir;
  webhook, hook, callback;
  job, task;
  plugin, extension, addon;
  application, app;
  repository, repo;
  environment, env;
  variable, var;
  database, db;
  server, system, instance, host;
  node, machine, device, host;
  quota, limit;
  storage, disk, space;
  error, failure, problem;
  favorite, favourite, star, bookmark;
  policy, rule;
  certificate, cert;
  invite, invitation;
  two factor, 2fa, mfa, totp, otp
`);

/** How people speak of their own account, and the words that APIs have for it. */
export const SELF = {
  asked:
    /\bwho ?am ?i\b|\bwho i am\b|\b(logged|signed) (in|on) as\b|\bam i (logged|signed|authenticated)\b|\bmy (own )?(user|account|profile|identity|username|login)\b/,
  hinted: /\b(my|mine|myself|am i|do i have|have i|i am|im|i have|ive)\b/,
  words: list("current, me, my, self, whoami, authenticated, own"),
  nouns: list("user, account, profile, session, identity"),
};
