import { followSquareNames } from "../board/square-names.js";
import { lessonLink, sentence } from "../study/guide-links.js";
import { announce, toast, toastError } from "../ui/announce.js";
import { api, messageOf } from "../ui/api.js";
import { byId, element, icon } from "../ui/dom.js";
import { button, buttonRow, iconButton, waiting } from "../ui/parts.js";
import { say, sentences } from "../ui/words.js";

/**
 * @import { Hint, Reason, Verdict } from "#wire"
 *
 * @typedef {object} Advice
 * @property {"hint" | "warning"} kind
 * @property {() => boolean} holds Whether the game is still where the advice applies.
 * @property {import("../study/view.js").Marks} marks
 * @property {(Node | null | undefined)[]} parts
 */

/** The reasons that prove a corner lost. A mistake with one of them is worth a warning too. */
const LOSES_CORNER = ["gives_corner", "opens_corner", "allows_stoner_trap"];

/** Gives hints and blunder warnings beside the board of a game against the bot, one at a time. */
export class Adviser {
  #game;
  #table;
  #card = byId("advice");
  /** @type {Advice | null} */
  #advice = null;
  #warns = false;
  /** The game up to the player's last move, when that was judged. */
  #judged = "";

  /** @param {import("./page.js").Game} game @param {import("./table.js").Table} table */
  constructor(game, table) {
    this.#game = game;
    this.#table = table;
    followSquareNames(this.#card, table.board);
  }

  /** Catches up with the game. @param {boolean} warns Whether to look out for blunders. */
  follow(warns) {
    this.#warns = warns;
    if (this.#advice && !this.#advice.holds()) this.#show(null);
    else if (this.#advice) this.#mark();
    const played = this.#untilOwnMove();
    if (!warns || played === this.#judged) return;
    const takenBack = this.#judged.startsWith(played);
    this.#judged = played;
    if (!takenBack) this.#judge(played);
  }

  async hint() {
    const { session } = this.#game;
    const { code, moves } = session.state;
    const holds = () =>
      session.state.moves === moves && session.state.status === "playing" && !session.pending;
    /** @type {Advice} */
    const looking = { kind: "hint", holds, marks: [], parts: [waiting(say("game-hint-looking"))] };
    this.#show(looking);
    try {
      /** @type {Hint} */
      const { square, text, reason } = await api(`/api/games/${code}/hint`, { token: session.seat?.token });
      if (this.#advice !== looking) return;
      const parts = [heading("bulb", say("game-hint-try", { square })), sentence(text), lessonOf(reason)];
      this.#show({ kind: "hint", holds, marks: [{ square, kind: "hint" }], parts });
      announce(say("game-heard-hint", { square, reason: text }));
    } catch (error) {
      if (this.#advice !== looking) return;
      this.#show(null);
      toastError(error);
    }
  }

  /** The transcript up to the player's last move, or nothing if they have not chosen one yet. */
  #untilOwnMove() {
    const { state, you } = this.#game.session;
    const number = state.turns.findLastIndex(({ color }) => color === you) + 1;
    return number > state.preset_moves ? state.moves.slice(0, 2 * number) : "";
  }

  /** @param {string} played */
  async #judge(played) {
    const { session } = this.#game;
    const canTakeBack = () =>
      session.you !== null && session.you !== "both" && session.state.can_take_back[session.you];
    const holds = () => this.#warns && this.#untilOwnMove() === played && !session.pending && canTakeBack();
    try {
      /** @type {Verdict} */
      const verdict = await api(`/api/games/${session.state.code}/moves/${played.length / 2}/verdict`, {
        token: session.seat?.token,
      });
      const { square, grade, refutation, reasons } = verdict;
      const losesCorner = grade === "mistake" && reasons.some(({ kind }) => LOSES_CORNER.includes(kind));
      if (!(grade === "blunder" || losesCorner) || !played.endsWith(square) || !holds()) return;
      const text = refutation ?? verdict.comment;
      const choices = buttonRow(
        button(say("game-blunder-take-back"), () => session.send("takeback", "offer"), {
          style: "small primary",
        }),
        button(say("game-blunder-play-on"), () => this.#show(null), { style: "small", escapes: true }),
      );
      const parts = [
        heading("warning", say("game-blunder", { square, grade })),
        sentence(text),
        choices,
        lessonOf(reasons.find(({ line }) => line.join() === verdict.refutation_line.join()) ?? reasons[0]),
      ];
      this.#show({ kind: "warning", holds, marks: [{ square, kind: "bad" }], parts });
      announce(say("game-heard-blunder", { square, grade, reason: text }));
    } catch (error) {
      if (holds()) toast(sentences(say("game-coach-failed"), messageOf(error)));
    }
  }

  /** @param {Advice | null} advice */
  #show(advice) {
    if (this.#card.querySelector(":focus-visible")) this.#table.board.focusSquare();
    this.#advice = advice;
    this.#card.hidden = !advice;
    this.#mark();
    if (!advice) return;
    this.#card.dataset.kind = advice.kind;
    this.#card.replaceChildren(...advice.parts.filter((part) => part instanceof Node));
    if (advice.kind === "hint")
      this.#card.append(
        iconButton("close", say("site-close"), () => this.#show(null), { "data-escape": true }),
      );
  }

  #mark() {
    const advice = this.#game.playback.scene.browsing ? null : this.#advice;
    this.#table.annotate({ marks: advice?.marks });
    byId("status").toggleAttribute("data-beside-hint", advice?.kind === "hint");
  }
}

/** @param {string} symbol @param {string} text */
const heading = (symbol, text) => element("h3", {}, icon(symbol), ` ${text}`);

/** Opens beside the game, which may be on the clock. @param {Reason | null | undefined} reason */
const lessonOf = (reason) => reason && Object.assign(lessonLink(reason.lesson), { target: "_blank" });
