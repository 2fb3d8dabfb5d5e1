// Asking for one move of a repertoire, until it has been played.
import { afterMove, marksOn } from "../board/squares.js";
import { frameOf, judge, positions } from "../study/api.js";
import { sentence } from "../study/guide-links.js";
import { outcomeHeading } from "../study/outcome.js";
import { board, reveal, showView } from "../study/view.js";
import { whyNotIn } from "../study/words.js";
import { announce, toast } from "../ui/announce.js";
import { messageOf } from "../ui/api.js";
import { byId, chip, element } from "../ui/dom.js";
import { aside, button, buttonRow, refill, waiting } from "../ui/parts.js";
import { list, say, sentences } from "../ui/words.js";
import { noteAnswer } from "./misses.js";

/** @import { DrillMove, Frame } from "#wire" */

const MOVES_SHOWN = 3;

/** Takes the next chosen square, while a question waits for one. @type {((square: string) => void) | null} */
let onSquare = null;
for (const type of /** @type {const} */ (["move", "square"]))
  board.addEventListener(type, ({ detail }) => onSquare?.(detail.square));

/** Replaces what the card says. @param {HTMLElement} heading @param {...(HTMLElement | false | null)} parts */
export function tell(heading, ...parts) {
  refill(byId("exercise"), heading, ...parts);
  for (const part of byId("exercise").querySelectorAll("h2, p")) announce(part.textContent ?? "");
  reveal(heading);
}

/** What to say of a move that the repertoire lacks. @param {string} position @param {string} square */
async function weigh(position, square) {
  try {
    const { grade, correct, refutation, refutation_line: shown, line } = await judge(position, square);
    // An opening may cost a disc or two, as a repertoire's own moves do.
    if (correct || grade === "good") {
      const heading = outcomeHeading("sound", say("drill-sound", { square }));
      return { isMiss: false, heading, detail: aside(say("drill-sound-detail")) };
    }
    const heading = outcomeHeading("wrong", say("drill-bad", { square }));
    const moves = shown.length > 1 ? "" : line.slice(1, 1 + MOVES_SHOWN).join(" ");
    const color = moves && frameOf(await positions(position, square), -1).to_move;
    const sequel = color ? [say("drill-goes-on", { square, color, moves })] : [];
    const why = sentences(refutation ?? say("practice-better"), ...sequel);
    return { isMiss: true, heading, detail: sentence(why) };
  } catch (error) {
    const heading = outcomeHeading("unjudged", say("drill-unjudged", { square }));
    return { isMiss: false, heading, detail: aside(messageOf(error)) };
  }
}

/**
 * @param {import("./misses.js").Task} task
 * @param {Frame} frame
 * @param {(HTMLElement | false)[]} introduction
 * @returns {Promise<{ move: DrillMove, missed: boolean }>}
 */
export async function ask(task, frame, introduction) {
  const { answers, position } = task;
  let missed = false;
  const miss = () => {
    missed = true;
    noteAnswer(task, false);
  };
  function giveUp() {
    miss();
    const squares = answers.map(({ square }) => square);
    showView({ ...frame, marks: marksOn(squares, "hint") });
    const headline = say("drill-answer", { squares: list(squares, "disjunction") });
    tell(outcomeHeading("shown", headline), aside(say("drill-answer-detail")));
  }
  const way = () => buttonRow(button(say("practice-show-answer"), giveUp, { symbol: "bulb" }));

  tell(element("h2", {}, chip(task.subject.color), say("drill-find")), ...introduction, way());
  for (;;) {
    /** @type {string} */
    const square = await new Promise((chosen) => {
      onSquare = chosen;
    });
    onSquare = null;
    const move =
      answers.find((one) => one.square === square) ?? answers.find(({ twins }) => twins.includes(square));
    if (move) {
      if (move.square !== square) toast(say("drill-turned", { square: move.square }));
      if (!missed) noteAnswer(task, true);
      return { move, missed };
    }
    if (!frame.flips[square]) {
      toast(whyNotIn(frame, square));
      continue;
    }
    showView(afterMove(frame, square));
    refill(byId("exercise"), waiting(say("practice-checking")));
    const { isMiss, heading, detail } = await weigh(position, square);
    if (isMiss) miss();
    showView({ ...frame, marks: marksOn([square], isMiss ? "bad" : "target") });
    tell(heading, detail, way());
  }
}
