// The `Stored` values that follow an account, each with the rule for what two devices have both changed.

import { DAY_MS } from "../ui/time.js";
import { fields, greater, items, merge } from "./merge.js";

/** @import { Rule } from "./merge.js" */

const changedLast = greater((entry) => entry.changed);

/** Two runs of days that touch are one. @type {Rule} */
function dailyRun(_, local, remote) {
  if (!local || !remote) return local ?? remote;
  const [earlier, later] = local.date < remote.date ? [local, remote] : [remote, local];
  const daysBetween = (Date.parse(later.date) - Date.parse(earlier.date)) / DAY_MS;
  const streak = daysBetween <= later.streak ? earlier.streak + daysBetween : 0;
  return { date: later.date, streak: Math.max(streak, later.streak) };
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

// A save can arrive though its answer is lost, so `base` may lack what both have. No rule may add up differences from it.

/** Each attempt's gain counts once. Of two ratings with no past in common, the one from more puzzles does. @type {Rule} */
function puzzles(base, local, remote) {
  const merged = fields({
    attempts: items((attempt) => attempt.id),
    daily: dailyRun,
    revealed: fields({}, greater(String)),
  })(base, local, remote);
  /** @type {import("../puzzles/progress.js").Attempt[][]} */
  const [own = [], known = []] = [local.attempts, remote.attempts];
  const ids = new Set(known.map(({ id }) => id));
  const gains = own.map(({ id, gain = 0 }) => (ids.has(id) ? 0 : gain));
  const havePast = [base?.rating, remote.rating].every(Number.isFinite);
  const rating = havePast ? remote.rating + sum(gains) : (own.length > known.length ? local : remote).rating;
  return { ...merged, rating };
}

/** Each browser's tally counts once, as does what was counted before there were tallies. @type {Rule} */
function counting(base, local, remote) {
  const tallies = fields(
    {},
    greater((tally) => tally.answered),
  )(undefined, local.tallies ?? {}, remote.tallies ?? {});
  /** @param {"answered" | "right"} field */
  const total = (field) => {
    const tallied = (all = {}) => sum(Object.values(all).map((tally) => tally[field]));
    return tallied(tallies) + Math.max(...[local, remote].map((one) => one[field] - tallied(one.tallies)));
  };
  return { ...fields({})(base, local, remote), tallies, answered: total("answered"), right: total("right") };
}

/** @type {Record<string, Rule>} */
const RULES = {
  learn: fields({ solved: items(String) }),
  puzzles,
  counting,
  mistakes: items(
    (mistake) => mistake.position,
    greater((mistake) => mistake.due ?? Number.POSITIVE_INFINITY),
  ),
  reviewed: fields({}, changedLast),
  drills: items((drill) => drill.id, changedLast),
  settings: fields({}),
  "new-game": fields({}),
  coach: fields({}),
  analysis: fields({}),
  explorer: fields({}),
  seek: fields({}),
};

export const SYNCED = Object.keys(RULES);

/** Others are merged only when an account comes back to a browser that a guest has used meanwhile. @type {Record<string, Rule>} */
const UNSYNCED_RULES = { games: items((game) => game.code) };

/** @typedef {{ version: number, data: unknown } | undefined} Saved As `Stored` writes a value. */

/**
 * A key that is missing on one side has not been emptied, only lost or never written.
 * @param {string} name @param {Saved} base @param {Saved} local @param {Saved} remote
 * @returns {Saved}
 * @throws If both have changed it, in different versions of its shape. Both are then kept where they are.
 */
export function mergeSaved(name, base, local, remote) {
  if (!local || !remote) return local ?? remote;
  return merge(base, local, remote, () => {
    if (local.version !== remote.version) throw new Error(`Two versions of ${name} cannot be merged`);
    const agreed = base?.version === local.version ? base.data : undefined;
    return {
      version: local.version,
      data: merge(agreed, local.data, remote.data, RULES[name] ?? UNSYNCED_RULES[name] ?? fields({})),
    };
  });
}
