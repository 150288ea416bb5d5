import fc from "fast-check";
import { Failure } from "opmint/runtime";
import { expect, test } from "vitest";
import { mergeReaders } from "../../src/custom/messages/pages.ts";
import { search } from "../../src/custom/messages/search.ts";

const context = { deadline: Infinity, maxResultBytes: 1e9, progress() {} };
const EVERYTHING = {
  matches: () => true,
  ids: { floor: 0, ceiling: Infinity },
  after: -Infinity,
  before: Infinity,
  order: "newest",
  limit: Infinity,
  scanLimit: Infinity,
};

/** Every three ids share a time. */
const timeOf = (id) => Math.floor(id / 3);

/** Pages through these ascending ids the way Gotify does. */
function store(ids, size, budget = Infinity) {
  const read = async (ceiling) => {
    if (++read.requests > budget) throw new Failure("rate-limit", "Too many.");
    const below = ids.filter((id) => id <= ceiling);
    const page = below.slice(-size).reverse();
    return {
      messages: page.map((id) => ({ id, appid: 1, message: "", date: new Date(timeOf(id)).toISOString() })),
      floor: below.length > size ? page.at(-1) - 1 : 0,
      ceiling: Number.isFinite(ceiling) ? ceiling : (page[0] ?? 0),
    };
  };
  read.requests = 0;
  return read;
}

const run = (first, count, step = 1) => Array.from({ length: count }, (_, index) => first + index * step);

test("following `rest` finds exactly the matches, in order, however a search is stopped", async () => {
  const bound = (otherwise) => fc.option(fc.nat(400), { nil: otherwise, freq: 2 });
  const cases = fc.record({
    ids: fc.uniqueArray(fc.integer({ min: 1, max: 400 }), { maxLength: 120, size: "max" }),
    size: fc.integer({ min: 1, max: 20 }),
    budget: fc.integer({ min: 25, max: 60 }),
    query: fc.record({
      ids: fc.record({ floor: bound(0), ceiling: bound(Infinity) }),
      after: bound(-Infinity).map(timeOf),
      before: bound(Infinity).map(timeOf),
      order: fc.constantFrom("newest", "oldest"),
      limit: fc.integer({ min: 1, max: 50 }),
      scanLimit: fc.integer({ min: 1, max: 100 }),
    }),
  });
  const property = fc.asyncProperty(cases, async ({ ids, size, budget, query }) => {
    ids.sort((a, b) => a - b);
    const found = [];
    let outcome = { rest: query.ids, stopped: "not begun" };
    while (outcome.stopped) {
      const next = { ...query, ids: outcome.rest, matches: ({ id }) => id % 2 === 0 };
      outcome = await search(store(ids, size, budget), next, context);
      found.push(...outcome.messages.map(({ id }) => id));
    }
    const expected = ids
      .filter((id) => id % 2 === 0 && id > query.ids.floor && id <= query.ids.ceiling)
      .filter((id) => timeOf(id) >= query.after && timeOf(id) < query.before);
    expect(found).toEqual(query.order === "newest" ? expected.reverse() : expected);
  });
  await fc.assert(property, { seed: 5, numRuns: 1000 });
});

test.each([
  ["the newest few", run(1, 20_000), { limit: 20 }, 1],
  ["the oldest few", run(1, 20_000), { order: "oldest", limit: 20 }, 2],
  ["all, oldest first", run(1, 20_000), { order: "oldest" }, 100],
  ["all of one application among many", run(7, 2000, 50), { order: "oldest" }, 12],
  ["the oldest after a million were deleted", run(1_000_000, 20_000), { order: "oldest", limit: 20 }, 16],
  ["an old hour", run(1, 20_000), { after: timeOf(3000), before: timeOf(3100) }, 10],
  ["a recent hour, oldest first", run(1, 20_000), { order: "oldest", after: timeOf(19_900) }, 2],
])("%s takes few requests", async (_name, ids, query, most) => {
  const read = store(ids, 200);
  expect((await search(read, { ...EVERYTHING, ...query }, context)).messages.length).toBeGreaterThan(0);
  expect(read.requests).toBeLessThanOrEqual(most);
});

test("a failure is an error at first, and a partial result later", async () => {
  await expect(search(store(run(1, 10), 4, 0), EVERYTHING, context)).rejects.toThrow("Too many.");
  expect(await search(store(run(1, 10), 4, 1), EVERYTHING, context)).toMatchObject({
    scanned: 4,
    rest: { ceiling: 6 },
    stopped: { reason: "rate-limit" },
  });
});

test("it stops before the call's deadline", async () => {
  const outcome = await search(store(run(1, 10), 4), EVERYTHING, { ...context, deadline: Date.now() });
  expect(outcome).toMatchObject({ scanned: 4, stopped: "time" });
});

test("the pages of several applications read as one list, in either order", async () => {
  const ids = fc.uniqueArray(fc.integer({ min: 1, max: 400 }), { maxLength: 120, size: "max" });
  const order = fc.constantFrom("newest", "oldest");
  const property = fc.asyncProperty(
    ids,
    fc.integer({ min: 1, max: 20 }),
    order,
    fc.nat(130),
    async (given, size, order, after) => {
      const sorted = given.toSorted((a, b) => a - b);
      const read = mergeReaders(
        [0, 1, 2].map((app) =>
          store(
            sorted.filter((id) => Math.min(id % 7, 2) === app),
            size,
          ),
        ),
      );
      const { messages } = await search(read, { ...EVERYTHING, order, after }, context);
      const wanted = sorted.filter((id) => timeOf(id) >= after);
      expect(messages.map(({ id }) => id)).toEqual(order === "oldest" ? wanted : wanted.toReversed());
    },
  );
  await fc.assert(property, { seed: 1 });
});
