// What a drill takes from the server's database, kept in the browser for when the server is out of reach.
import { queryOf } from "../study/address.js";
import { ApiError, api, isTemporary } from "../ui/api.js";
import { isStatic } from "../ui/site-address.js";
import { Stored } from "../ui/storage.js";
import { sleep } from "../ui/time.js";
import { forgetMisses } from "./misses.js";

/** @import { DrillMove, Exploration, StudyText } from "#wire" */

const [MOST_STUDIES, MOST_POSITIONS] = [10, 1000];
/** A line that nobody plays still comes up, as if it had this share of the games. */
const LEAST_SHARE = 0.02;
const PATIENCE_MS = 1000;

/** @template Value @typedef {{ id: string, changed: number, value: Value }[]} Kept The latest last. */

const studies = new Stored("studies", { initial: /** @type {Kept<StudyText>} */ ([]) });
/** By position, the games of each square. */
const frequencies = new Stored("frequencies", { initial: /** @type {Kept<Record<string, number>>} */ ([]) });

/** @template Value @param {Stored<Kept<Value>>} kept @param {string} id */
const recall = (kept, id) => kept.get().find((entry) => entry.id === id)?.value;

/** @template Value @param {Stored<Kept<Value>>} kept @param {string} id @param {Value} value @param {number} most */
function keep(kept, id, value, most) {
  kept.update((all) => {
    const same = all.find(
      (entry) => entry.id === id && JSON.stringify(entry.value) === JSON.stringify(value),
    );
    return [...all.filter((entry) => entry.id !== id), same ?? { id, changed: Date.now(), value }].slice(
      -most,
    );
  });
}

/** Lets go of a deleted study's copy, and of its misses. @param {string} id */
export function forgetStudy(id) {
  studies.update((all) => all.filter((entry) => entry.id !== id));
  forgetMisses(id);
}

/** @param {string} id @returns {Promise<StudyText>} */
export async function studyText(id) {
  try {
    const { name, fields } = /** @type {StudyText} */ (await api(`/api/studies/${encodeURIComponent(id)}`));
    keep(studies, id, { name, fields }, MOST_STUDIES);
    return { name, fields };
  } catch (error) {
    if (error instanceof ApiError && error.code === "not_found") forgetStudy(id);
    const copy = recall(studies, id);
    if (copy && isTemporary(error)) return copy;
    throw error;
  }
}

/** @param {string} position */
async function fetchFrequencies(position) {
  /** @type {Exploration} */
  const { moves } = await api(`/api/explorer?${queryOf({ start: position })}`);
  const counts = moves.flatMap(({ twins, games }) => twins.map((square) => [square, games]));
  keep(frequencies, position, Object.fromEntries(counts), MOST_POSITIONS);
}

/** One of the other side's moves, as often as people play it, or else by the book. @param {string} position @param {DrillMove[]} moves */
export async function chooseReply(position, moves) {
  const known = () => recall(frequencies, position);
  if (moves.length > 1 && !isStatic) {
    const fetched = fetchFrequencies(position).catch(() => {});
    if (!known()) await Promise.race([fetched, sleep(PATIENCE_MS)]);
  }
  const counts = known() ?? {};
  const total = moves.reduce((sum, { square }) => sum + (counts[square] ?? 0), 0);
  const weights = moves.map(({ square, weight }) =>
    Math.max(total ? (counts[square] ?? 0) / total : weight, LEAST_SHARE),
  );
  let rest = Math.random() * weights.reduce((sum, weight) => sum + weight, 0);
  for (const [index, weight] of weights.entries()) {
    rest -= weight;
    if (rest < 0) return moves[index];
  }
  return moves[0];
}
