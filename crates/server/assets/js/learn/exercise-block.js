// An exercise in a lesson. The page came with the answer to every legal move, so nothing here asks the server.
import { markSquareNames } from "../board/square-names.js";
import { Exercise } from "../study/exercise.js";
import { linkTerms } from "../study/guide-links.js";
import { messageOf } from "../ui/api.js";
import { element, find, setAttributes } from "../ui/dom.js";
import { list, say } from "../ui/words.js";
import { BoardBlock } from "./block.js";
import { markSolved, markTried } from "./progress.js";

/**
 * @import { Shown } from "../study/line-player.js"
 *
 * @typedef {object} Stage A moment at which the reader is to move.
 * @property {Shown} frame
 * @property {boolean} hints Whether the board may mark the legal moves.
 * @property {string} hint
 * @property {Record<string, Reply>} replies
 *
 * @typedef {object} Reply
 * @property {boolean} correct
 * @property {Shown[]} frames After the reader's move, and after each move that follows by itself.
 * @property {string} text On a move that plays badly, the judge's refutation and cost, after any words of the author's.
 * @property {number | null} next The stage to go on with.
 */

/** @param {string} html Made by the server from the lesson's Markdown; nothing that a user wrote. */
const fromHtml = (html, attributes = {}) => Object.assign(element("span", attributes), { innerHTML: html });
const lessonText = (/** @type {string} */ html) => fromHtml(html, { "data-lesson-text": true });

/** @param {Element} section Its `data-state` follows the exercise's. @param {string} lesson The slug. */
export function setUpExercise(section, lesson) {
  /** @type {[Stage, ...Stage[]]} */
  const stages = BoardBlock.script(section);
  const block = new BoardBlock(section, stages[0].frame.to_move ?? undefined);
  const notice = find(".notice", HTMLElement, section);
  /** @type {Exercise<Reply>} */
  const exercise = new Exercise(block.board, {
    show: (view) => block.show(view, exercise.player.index > 0),
    tell,
    complain: (problem) => write("gold", "", messageOf(problem)),
  });
  const { player } = exercise;
  let stage = stages[0];
  let hinted = false;

  /** @param {Stage} asked @param {Shown["last"]} [last] @returns {import("../study/exercise.js").Task<Reply>} */
  function taskOf({ frame, hints, replies }, last = null) {
    return {
      frame: { ...frame, hints, last },
      attempt(square = "") {
        const reply = /** @type {Reply} */ (replies[square]);
        const { correct, frames } = reply;
        const squares = frames.flatMap((after) => after.last?.square ?? []);
        const next = stages[reply.next ?? -1];
        const line = { position: frame.position, squares, frames: [frame, ...frames] };
        return { correct, line, next: next && taskOf(next, frames.at(-1)?.last), words: reply };
      },
    };
  }

  function begin() {
    [stage, hinted] = [stages[0], false];
    exercise.ask(taskOf(stage));
  }

  /** @param {import("../study/exercise.js").State} state @param {Reply} [reply] */
  function tell(state, reply) {
    if (reply) markTried(lesson);
    if (!reply) write(null, "", say("learn-choose"));
    else if (state === "wrong") write("bad", say("learn-wrong"), linkTerms(fromHtml(reply.text)));
    else if (state === "answering") write("good", say("learn-good"));
    else if (state === "solved") {
      write("good", say("learn-right"), lessonText(reply.text));
      markSolved(section.getAttribute("data-id") ?? "");
    } else {
      [stage, hinted] = [stages[reply.next ?? 0] ?? stage, false];
      write("good", say("learn-good"), fromHtml(reply.text));
    }

    const byKeyboard = section.querySelector(":focus-visible");
    const finished = state === "wrong" || state === "solved";
    section.setAttribute("data-state", state);
    block.rename("hint", hinted ? say("learn-show-move") : say("learn-hint"));
    block.rename("retry", state === "solved" ? say("learn-again") : say("site-try-again"));
    block.button("hint").hidden = state === "solved";
    setAttributes(block.button("retry"), { hidden: !finished, "data-escape": state === "wrong" });
    block.button("retry").classList.toggle("primary", state === "wrong");
    find("[data-replay]", HTMLElement, section).hidden = !finished || (reply?.frames.length ?? 0) < 2;
    // A button that has just gone would take the keyboard's focus with it.
    if (byKeyboard?.closest("[hidden]")) block.board.focusSquare();
  }

  /** @param {"good" | "bad" | "gold" | null} tone @param {string} opening @param {...(Node | string)} words */
  function write(tone, opening, ...words) {
    setAttributes(notice, { "data-tone": tone });
    notice.replaceChildren(element("b", {}, opening), " ", markSquareNames(element("span", {}, ...words)));
    // On a phone it stands under the board, which may reach to the foot of the window.
    if (tone) notice.scrollIntoView({ block: "nearest" });
  }

  /** The first hint is in words; the second rings the move. */
  function hint() {
    if (exercise.state === "answering") return;
    const inWords = !hinted;
    hinted = true;
    if (inWords) {
      exercise.ask();
      return write("gold", say("learn-hint-heading"), lessonText(stage.hint));
    }
    const squares = Object.keys(stage.replies).filter((square) => stage.replies[square]?.correct);
    exercise.pointTo(squares);
    write("gold", "", say("learn-play-one", { squares: list(squares, "disjunction") }));
  }

  player.addEventListener("change", () => {
    block.enable("back", player.index > 0);
    block.enable("next", player.index < (player.line?.squares.length ?? 0));
  });
  block.on("hint", hint);
  block.on("retry", () => exercise.takeBack() || begin());
  block.on("back", () => player.step(player.index - 1));
  block.on("next", () => player.step(player.index + 1));
  begin();
}
