// The words here belong to software in general, and to no one API.

/** What a request or an operation does, whatever it is done to. */
export type Intent = "read" | "create" | "update" | "delete";

const splitList = (text: string): string[] => text.trim().split(/,\s*/);

const splitRows = (text: string): string[][] => text.split(";").map(splitList);

/** The verbs for the four plain things to do. One verb may mean several. */
export const VERBS: Readonly<Record<Intent, readonly string[]>> = {
  read: splitList(`get, list, show, read, fetch, retrieve, view, see, display, inspect, describe, look at, look up, lookup,
    look for, tell, give me, browse, print, enumerate, check, find, find out, search, query, download, count, pull up,
    locate, export, compare`),
  create: splitList(`create, add, make, new, post, register, set up, insert, generate, open, put, define, write, submit,
    provision, spin up, give, upload, issue, file, start, schedule, leave a, save, store, publish, send, install,
    invite, grant, assign, attach, record, report, log a, log the, mint, upsert, take a, back up, run, enter, append`),
  update:
    splitList(`update, edit, change, modify, set, patch, rename, alter, adjust, replace, configure, fix, correct, tweak,
    tune, overwrite, rewrite, raise, increase, lower, decrease, extend, mark, make, give, move, close, reopen, scale,
    resize, promote, demote, choose, pick, switch, toggle, turn on, turn off, enable, disable, reset, assign, upsert`),
  delete:
    splitList(`delete, remove, erase, destroy, drop, discard, get rid of, wipe, purge, clear, trash, throw away, rm,
    throw out, take down, tear down, take away, take out, take off, unregister, deregister, revoke, forget, kick,
    kick out, dismiss, uninstall, empty, clean up, prune, flush, cancel, withdraw, unassign, give up, kill, expire`),
};

/** The first of each row is the word, and the rest are ways to write it. */
export const SHORT_FORMS: readonly (readonly string[])[] = splitRows(`
  repository, repo; organization, organisation, org; application, app; configuration, config, conf, cfg;
  administrator, admin; information, info; statistics, stats; environment, env; variable, var; database, db;
  directory, dir; message, msg; certificate, cert; reference, ref; parameter, param; favorite, favourite;
  license, licence; synchronize, synchronise, sync; specification, spec; document, doc; analyze, analyse;
  invitation, invite; person, people; index, indices; child, children; send, sent; color, colour
`);

/** Each row's words and phrases may stand for one another. */
export const SYNONYMS: readonly (readonly string[])[] = splitRows(`
  search, find, query, look for, look up, filter, locate;
  inspect, details, information, describe, metadata, summary, overview;
  start, run, launch, boot, begin, execute, trigger, kick off, invoke, fire, dispatch;
  stop, halt, shut down, shutdown, terminate, end, kill, quit;
  cancel, abort, call off, stop, interrupt;
  restart, reboot, bounce, reload;
  pause, suspend, freeze, hold;
  unpause, resume, unfreeze, continue;
  retry, rerun, redo, replay, again;
  enable, activate, turn on, switch on;
  disable, deactivate, turn off, switch off, suspend;
  send, post, publish, push, notify, deliver;
  upload, attach, import;
  download, export, save, raw;
  archive, zip, tar, tarball, bundle;
  copy, clone, duplicate;
  move, transfer, migrate, hand over, relocate;
  prune, clean up, cleanup, purge, unused, garbage, stale;
  restore, recover, roll back, rollback, revert, undo;
  backup, back up, snapshot, dump;
  refresh, synchronize, reload, renew;
  rotate, regenerate, renew, reset;
  connect, attach, link, join, associate, bind;
  disconnect, detach, unlink, leave, unbind;
  subscribe, subscription, watch, follow;
  unsubscribe, unwatch, unfollow;
  wait, block until, await, poll;
  block, ban, deny, blocklist, blacklist;
  allowlist, whitelist, exempt;
  mute, silence, snooze, suppress;
  approve, accept, allow, review;
  reject, decline, deny, refuse;
  assign, grant;
  validate, verify, check, test, lint, try;
  compare, diff, difference;
  preview, dry run, simulate;
  install, deploy;
  upgrade, update;
  paginate, page through, iterate, scroll;
  login, log in, sign in, signin, authenticate, auth;
  logout, log out, sign out, signout;
  register, sign up, signup, registration;
  rename, name;
  count, how many, number of, total;
  usage, how much, consumption, size, statistics;
  statistics, metrics, analytics;
  bulk, batch, multi, multiple, several, at once, lots;
  all, every, everything, full, whole, entire;
  latest, newest, most recent, recent, last, lately;
  history, past, previous, earlier;
  finish, complete, done, progress;
  user, account, person, member, identity, everyone, colleague;
  customer, client, buyer;
  employee, staff, worker;
  member, membership, collaborator, participant, invitation;
  author, writer, creator;
  owner, ownership;
  group, team;
  organization, company, tenant;
  permission, access, rights, privilege, role, allowed;
  token, key, api key, credential, secret;
  password, passphrase, pass, credential;
  setting, configuration, preference, option;
  property, attribute, field, metadata;
  health, healthy, alive, ping, live, liveness, ready, readiness, status, is up, reachable, healthcheck, healthz;
  status, state, progress;
  version, release, build;
  log, output, stdout;
  event, activity, audit, history;
  schedule, cron, recurring, periodic;
  deadline, due date, expiry, expiration;
  time, hours, minutes, duration;
  retention, keep, kept;
  issue, bug, ticket, problem;
  message, notification, alert, inbox;
  email, mail, e mail, message;
  sms, text, message;
  chat, conversation, channel, room, thread;
  comment, reply, note;
  label, tag, category;
  image, picture, photo, icon, avatar, logo, thumbnail, cover, poster;
  file, document, attachment;
  content, source, body, text;
  folder, directory;
  webhook, hook, callback;
  job, task;
  run, execution;
  plugin, extension, addon;
  server, system, instance, host;
  node, machine, device, host, peer;
  client, device;
  quota, limit;
  storage, disk, space;
  error, failure, fail, problem;
  vulnerability, cve;
  favorite, star, bookmark;
  policy, rule;
  buy, purchase, order, checkout;
  pay, payment, charge, transaction;
  bill, invoice, receipt;
  price, cost, fee, spend;
  balance, money, funds, credit;
  discount, coupon, voucher, promotion;
  product, item, article;
  stock, inventory;
  meeting, appointment, event, booking, reservation;
  book, reserve;
  movie, film, video;
  song, track, music, audio;
  location, address, place, region;
  language, locale, translation;
  rate, rating, vote, score;
  recommend, recommendation, suggest, suggestion, similar, related;
  popular, trending, top;
  share, publish, public;
  request, ask;
  confirm, verify, verification, acknowledge;
  forgot, recover, recovery, reset;
  revoke, expire, invalidate;
  merge, combine;
  pr, pull;
  swap, exchange;
  sort, order, reorder;
  template, preset;
  workflow, pipeline, flow;
  session, login;
  private, visibility;
  two factor, second factor, 2fa, mfa, totp, otp
`);

const OWN_ACCOUNT =
  /\bwho ?am ?i\b|\bwho i am\b|\b(logged|signed) (in|on) as\b|\bam i (logged|signed|authenticated)\b|\bmy (own )?(user|account|profile|identity|username|login)\b/;

/** A way of asking that no single word gives away, the words that APIs have for it, and how much they count. */
export const IDIOMS: readonly [asked: RegExp, words: string, weight: number][] = [
  [OWN_ACCOUNT, "current me my self whoami authenticated own", 1],
  [OWN_ACCOUNT, "user account profile session identity", 1],
  [/\b(my|mine|myself|am i|do i|have i|i am|im|i have|ive)\b/, "current me my self authenticated own", 0.35],
  [/^who\b|\b(someone|somebody|anyone)\b/, "user member participant person", 0.3],
  [/^(is|are|check)\b.*\b(up|running|working|online|ok|okay|down|responding)$/, "health healthz alive ping status", 1],
  [/\bwent wrong\b/, "error failure log", 1],
];
