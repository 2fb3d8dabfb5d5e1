// One puzzle, turn by turn. The server judges each move and answers it; this keeps the moves so far.
import { opposite } from "../board/squares.js";
import { addressOf } from "../study/address.js";
import { namedLine, reasonList } from "../study/explanation.js";
import { lessonLink } from "../study/guide-links.js";
import { passWords } from "../study/words.js";
import { api } from "../ui/api.js";
import { copy } from "../ui/clipboard.js";
import { element } from "../ui/dom.js";
import { button, buttonRow, linkButton } from "../ui/parts.js";
import { list, say, sentences } from "../ui/words.js";

/**
 * @import { AttemptResult, Frame, PuzzleTask } from "#wire"
 * @import { Judgement, Turn } from "../study/exercise-card.js"
 */

export class Sequence {
  /** The solver's rating, if the latest move were to end a first attempt. */
  rating = 0;
  #puzzle;
  #ratingNow;
  /** @type {AttemptResult | null} The answer at the first turn, which holds the point and the whole line. */
  #opening = null;

  /** @param {PuzzleTask} puzzle @param {() => number} ratingNow */
  constructor(puzzle, ratingNow) {
    this.#puzzle = puzzle;
    this.#ratingNow = ratingNow;
  }

  /** @param {string} detail @returns {Turn} */
  firstTurn(detail) {
    const { frame, prompt } = this.#puzzle;
    return { frame, prompt, detail, judge: (square) => this.#judge(frame, "", square) };
  }

  /** @param {Frame} frame @param {string} moves Those that led to it. @param {string} [square] @returns {Promise<Judgement>} */
  async #judge(frame, moves, square) {
    const body = { moves, square, rating: this.#ratingNow() };
    /** @type {AttemptResult} */
    const outcome = await api(`/api/puzzles/${this.#puzzle.id}/attempts`, { body });
    const { correct, finished, verdict, frames, line } = outcome;
    this.rating = outcome.rating;
    if (!moves) this.#opening = outcome;
    const { position } = frame;
    const squares = line.slice(0, frames.length);
    const reached = frames.at(-1) ?? frame;
    return {
      correct,
      verdict,
      solution: line[0] ?? outcome.solution.square,
      line: correct ? { position, squares, frames: [frame, ...frames] } : { position, squares: line },
      sequel: correct && !finished ? this.#turnAfter(outcome, reached, moves + squares.join("")) : undefined,
      headline: solvedWords(reached),
      explain: (player) => this.#explain(player, this.#opening ?? outcome),
    };
  }

  /** @param {AttemptResult} outcome @param {Frame} frame @param {string} moves @returns {Turn} */
  #turnAfter({ verdict, frames, line: [square = "", ...rest] }, frame, moves) {
    const { proof } = this.#puzzle;
    const color = frame.to_move ?? "black";
    const answers = rest.slice(0, frames.length - 1);
    const rival = opposite(color);
    return {
      frame,
      prompt: say("puzzle-go-on", { proof, color }),
      detail: sentences(
        say("puzzle-was-right", { square, shortfall: proof === "exact" ? (verdict?.loss ?? 0) : 0 }),
        answers.length === 0
          ? passWords(rival)
          : say("puzzle-answered", { color: rival, count: answers.length, squares: list(answers) }),
      ),
      judge: (next) => this.#judge(frame, moves, next),
    };
  }

  /** @param {import("../study/line-player.js").LinePlayer} player @param {AttemptResult} opening */
  #explain(player, { solution: { reason, text }, line: squares }) {
    const { id, frame, theme, retired } = this.#puzzle;
    const { position } = frame;
    const analysis = addressOf("/analysis", { start: position, moves: squares.join(""), at: 0 });
    const link = location.origin + addressOf("/puzzles", { id });
    return [
      element("h3", { class: "eyebrow" }, say("puzzle-why")),
      reasonList(player, position, reason ? [reason] : [], text),
      retired || reason?.lesson.slug === theme.lesson.slug ? null : lessonLink(theme.lesson),
      namedLine(player, { name: say("puzzle-solution"), position, squares }, frame.to_move ?? "black"),
      buttonRow(
        linkButton(say("report-analyse"), analysis, { style: "small quiet", symbol: "chart" }),
        button(say("analysis-copy-link"), () => copy(link, "Link"), { style: "small quiet", symbol: "link" }),
      ),
    ];
  }
}

/** @param {Frame} frame The last. */
function solvedWords({ to_move: mover, black, white }) {
  if (mover || black === white) return say("puzzle-solved");
  const score = { high: Math.max(black, white), low: Math.min(black, white) };
  return say("puzzle-won", { color: black > white ? "black" : "white", ...score });
}
