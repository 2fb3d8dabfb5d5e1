// Sending a paste or files to be read.
import { queryOf } from "../study/address.js";
import { api, stream } from "../ui/api.js";
import { say } from "../ui/words.js";

/** @import { Paste, PasteLine } from "#wire" */

const MIB = 1024 * 1024;
/** A body up to this size is usually one game, which the server reads ahead of its long work. */
const SHORT_BYTES = 64 * 1024;
/** The server's limit. Beyond it a browser may report a broken connection in place of the refusal. */
const MOST_MIB = 64;

/** Files as one body. WTHOR's name files go first, with their lengths. @param {File[]} files */
function bundle(files) {
  const names = [/\.jou$/i, /\.trn$/i].map((kind) => files.find(({ name }) => kind.test(name)));
  const games = files.filter((file) => !names.includes(file));
  if (games.length === 0) return { body: new Blob(files), lengths: {} };
  const parted = games.flatMap((file, index) =>
    index === 0 || /\.wtb$/i.test(file.name) ? [file] : ["\n\n", file],
  );
  const [jou, trn] = names;
  return { body: new Blob([jou ?? "", trn ?? "", ...parted]), lengths: { jou: jou?.size, trn: trn?.size } };
}

/**
 * The games of a body, in one answer if that holds them all, and else as they stream in.
 * @param {string | File[]} source
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<PasteLine>}
 */
export async function* readAll(source, signal) {
  const { body, lengths } = typeof source === "string" ? { body: source, lengths: {} } : bundle(source);
  const { size } = new Blob([body]);
  if (size > MOST_MIB * MIB) throw new Error(say("analysis-too-large", { limit: MOST_MIB }));
  if (size <= SHORT_BYTES && !`${queryOf(lengths)}`) {
    /** @type {Paste} */
    const { games, problems, total } = await api("/api/read", { body });
    // Only the stream counts the bad records.
    if (total === games.length && problems.length === 0)
      return yield { games, problems, skipped: 0, done: true };
  }
  const isLast = (/** @type {PasteLine} */ line) => line.done;
  yield* stream(`/api/read/all?${queryOf(lengths)}`, { body, signal, isLast });
}
