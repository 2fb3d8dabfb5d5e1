// An analysis as an address, and back. A place in the tree is written as the number of moves that it shares with the
// main line, and then its own squares: `12`, or `12c4b3`.
import { addressOf } from "../study/address.js";
import { buildStudy } from "./tree.js";

/** @import { Study, TreeNode } from "./tree.js" */

/** Each costs a request. */
const MOST_VARIATIONS = 200;

/** @param {TreeNode} node */
const placeOf = (node) => `${node.fork.ply}${node.moves.slice(2 * node.fork.ply)}`;

/** @param {Study} study @param {string[]} overlays */
export function linkTo({ start, root, node, details }, overlays) {
  return addressOf("/analysis", {
    start,
    moves: root.end.moves,
    line: root.ends.slice(1).map(placeOf),
    at: node === root.end ? null : placeOf(node),
    show: overlays,
    ...details,
  });
}

/** @param {URLSearchParams} query */
export async function studyOf(query) {
  const main = query.get("moves") ?? "";
  const movesTo = (/** @type {string} */ place) =>
    place.replace(/^\d+/, (ply) => main.slice(0, 2 * Number(ply)));
  const [variations, at] = [query.getAll("line"), query.get("at")];
  if (variations.length > MOST_VARIATIONS)
    throw new Error(`A link can hold up to ${MOST_VARIATIONS} variations.`);
  return buildStudy(query.get("start"), [main, ...variations.map(movesTo)], {
    at: at ? movesTo(at) : main,
    details: { black: query.get("black"), white: query.get("white"), prescribed: query.get("prescribed") },
  });
}
