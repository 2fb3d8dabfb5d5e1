// A game with variations. A node's first child continues its line, and the others branch from it.
import { positions } from "../study/api.js";

/** @import { Frame } from "../study/api.js" */

export class TreeNode {
  /** @type {TreeNode[]} */
  children = [];
  /** @type {Frame} */
  frame;
  /** How many moves lead here. */
  ply = 0;

  /** @param {Frame} frame @param {TreeNode | null} parent */
  constructor(frame, parent) {
    this.frame = { ...frame, opening: frame.opening ?? parent?.frame.opening ?? null };
    this.parent = parent;
    if (parent) this.ply = parent.ply + 1;
  }

  get square() {
    return this.frame.last?.square ?? "";
  }

  /** The nodes from the root to this one. @returns {TreeNode[]} */
  get path() {
    return [...(this.parent?.path ?? []), this];
  }

  /** The transcript that leads here. */
  get moves() {
    return this.path.map((node) => node.square).join("");
  }

  /** Where this node's line ends. @returns {TreeNode} */
  get end() {
    return this.children[0]?.end ?? this;
  }

  /** The ends of all lines through this node, its own first. @returns {TreeNode[]} */
  get ends() {
    return this.children.length ? this.children.flatMap((child) => child.ends) : [this];
  }

  /** The last node on the way here that is on the main line. @returns {TreeNode} */
  get fork() {
    return this.path.find((node, ply, path) => path[ply + 1] !== node.children[0]) ?? this;
  }

  /** @param {string} square */
  child(square) {
    return this.children.find((child) => child.square === square);
  }

  /** Adds the positions that follow this one, where they are new. @param {Frame[]} frames @returns {TreeNode} The last. */
  extend([frame, ...rest]) {
    if (!frame) return this;
    let next = this.child(frame.last?.square ?? "");
    if (!next) {
      next = new TreeNode(frame, this);
      this.children.push(next);
    }
    return next.extend(rest);
  }

  /** Plays squares from here. @param {string} moves */
  async play(moves) {
    return this.extend((await positions(this.frame.position, moves)).frames.slice(1));
  }

  /** Makes the line through this node the main line. */
  promote() {
    if (!this.parent) return;
    this.parent.children = [this, ...this.parent.children.filter((child) => child !== this)];
    this.parent.promote();
  }

  remove() {
    if (this.parent) this.parent.children = this.parent.children.filter((child) => child !== this);
  }
}

/**
 * A whole analysis.
 * @typedef {object} Study
 * @property {string | null} start `null` for the standard start.
 * @property {TreeNode} root
 * @property {TreeNode} node The position on show.
 * @property {{ black?: string | null, white?: string | null, prescribed?: string | number | null }} details
 */

/**
 * @param {string | null} start
 * @param {string[]} lines Transcripts, the main line first.
 * @param {{ at?: string, details?: Study["details"], symmetry?: string }} [options] `at` leads to the position to show.
 * @returns {Promise<Study>}
 */
export async function buildStudy(start, [main = "", ...others], { at = main, details = {}, symmetry } = {}) {
  const game = await positions(start, main, symmetry);
  const root = new TreeNode(game.frames[0], null);
  const add = async (/** @type {string} */ moves) =>
    root.extend((await positions(start, moves, symmetry)).frames.slice(1));
  for (const moves of [main, ...others]) await add(moves);
  return { start: game.start, root, node: await add(at), details };
}
