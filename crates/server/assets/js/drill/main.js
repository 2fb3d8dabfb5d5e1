// A drill: the board plays the other side of an opening or a study, and misses that are due come first.
import { COLORS, opposite, sideName } from "../board/squares.js";
import { addressOf, keepAddress } from "../study/address.js";
import { frameOf, positions } from "../study/api.js";
import { drawingWords, showDrawings, splitComment } from "../study/drawings.js";
import { outcomeHeading } from "../study/outcome.js";
import { board, showView } from "../study/view.js";
import { frameWords, openingOf, passerBefore, passWords } from "../study/words.js";
import { announce } from "../ui/announce.js";
import { ApiError, api, isTemporary } from "../ui/api.js";
import { momentWords } from "../ui/dates.js";
import { bdi, byId, chip, element } from "../ui/dom.js";
import { aside, button, buttonRow, failure, linkButton, pressable, refill, waiting } from "../ui/parts.js";
import { sleep } from "../ui/time.js";
import { say } from "../ui/words.js";
import { chooseReply, studyText } from "./kept.js";
import { dueMisses, followMisses, openMisses, reviseMisses } from "./misses.js";
import { ask, tell } from "./question.js";

/**
 * @import { Color, DrillMove, Repertoire } from "#wire"
 * @import { Subject } from "./misses.js"
 */

const REPLY_PAUSE_MS = 500;

const asked = new URLSearchParams(location.search);
const [opening, study] = [asked.get("opening") ?? undefined, asked.get("study") ?? undefined];
/** @param {Color} color */
const addressFor = (color) => addressOf("/drill", { opening, study, color });

/** @param {Omit<Subject, "color">} subject */
function showSubject({ opening, name = "" }) {
  const title = opening ? say("opening-name", { moves: opening }) : name;
  byId("subject").textContent = say("openings-drill-named", { name: title });
}

/** A lost connection holds the drill up, and does not end its line. @param {string} start @param {string} moves */
async function awaitPositions(start, moves) {
  for (;;) {
    try {
      return await positions(start, moves);
    } catch (error) {
      if (!isTemporary(error)) throw error;
      await new Promise((again) =>
        refill(
          byId("exercise"),
          failure(error, () => again(undefined)),
        ),
      );
    }
  }
}

/** Shows the position after these moves. @param {string} start @param {string} moves */
async function goTo(start, moves) {
  const game = await awaitPositions(start, moves);
  const frame = frameOf(game, -1);
  showView(frame);
  showDrawings(board, []);
  byId("course").hidden = false;
  byId("opening").textContent = openingOf(frame) ?? say("board-moves");
  byId("played").textContent = moves.match(/../g)?.join(" ") ?? "";
  byId("analyse").hidden = false;
  byId("analyse").setAttribute("href", addressOf("/analysis", { start: game.start, moves }));
  if (moves) announce(frameWords(frame));
  return frame;
}

/** What a study says of a move. @param {DrillMove | undefined} move */
function remarkOn(move) {
  const { text } = splitComment(move?.comment ?? "");
  return (
    Boolean(text) && element("p", { class: "drill-comment" }, element("b", {}, move?.square), " ", bdi(text))
  );
}

/** Waits for a press of Next. @param {string} headline @param {(HTMLElement | false)[]} parts @param {Subject} [subject] */
function conclude(headline, parts, subject) {
  const byKeyboard = board.querySelector(":focus-visible");
  return new Promise((next) => {
    const onward = button(say("drill-next"), () => next(undefined), { style: "primary", symbol: "arrow" });
    const href = subject && addressFor(opposite(subject.color));
    const other = href ? linkButton(say("drill-other-side"), href, { style: "quiet" }) : null;
    tell(outcomeHeading("right", headline), ...parts, buttonRow(onward, other));
    if (byKeyboard) onward.focus();
  }).then(() => document.querySelector("#exercise :focus-visible") && board.focusSquare());
}

/** A study's arrows would give the next move away, so they show only where no question follows. @param {DrillMove | undefined} move */
function drawOn(move) {
  const { drawings } = splitComment(move?.comment ?? "");
  showDrawings(board, drawings);
  for (const drawing of drawings) announce(drawingWords(drawing));
}

/** @param {import("./misses.js").Miss} task */
async function repeat(task) {
  const { subject, start, moves } = task;
  showSubject(subject);
  const detail = aside(say("drill-again-detail", { color: subject.color }));
  const { move } = await ask(task, await goTo(start, moves), [detail]);
  await goTo(start, moves + move.square);
  drawOn(move);
  await conclude(say("drill-right", { square: move.square }), [remarkOn(move)]);
}

/** @param {Subject} subject @param {Repertoire} repertoire */
async function playLine(subject, { start, positions: lines }) {
  const { color } = subject;
  /** @type {DrillMove[]} */
  const played = [];
  let misses = 0;
  for (;;) {
    const moves = played.map(({ square }) => square).join("");
    const frame = await goTo(start, moves);
    const { position } = frame;
    const [answers, remarks] = [lines[position], played.slice(-2).map(remarkOn)];
    if (!answers) break;
    if (frame.to_move === color) {
      const passer = passerBefore(frame);
      const detail = aside(passer ? passWords(passer) : say("drill-find-detail", { color }));
      const { move, missed } = await ask({ subject, start, moves, position, answers }, frame, [
        detail,
        ...remarks,
      ]);
      played.push(move);
      misses += Number(missed);
    } else {
      const own = frame.last?.color === color && frame.last.square;
      const right = own && outcomeHeading("right", say("drill-right", { square: own }));
      refill(byId("exercise"), right || null, aside(say("drill-replying")));
      const pause = sleep(REPLY_PAUSE_MS);
      const [reply] = await Promise.all([chooseReply(position, answers), pause]);
      if (!reply) break;
      played.push(reply);
    }
  }
  drawOn(played.at(-1));
  await conclude(
    say("drill-line-done"),
    [aside(say("drill-line-misses", { count: misses })), remarkOn(played.at(-1))],
    subject,
  );
}

/** @returns {Promise<Color>} */
function chooseSide() {
  return new Promise((chosen) => {
    const sides = COLORS.map((color) =>
      pressable(() => chosen(color), { class: "button" }, chip(color), sideName(color)),
    );
    tell(element("h2", {}, say("drill-which-side")), buttonRow(...sides));
  });
}

/** @param {Subject} [subject] */
async function repeatDue(subject) {
  for (let [miss] = dueMisses(subject); miss; [miss] = dueMisses(subject)) await repeat(miss);
}

/** Brings the misses that are due up to date with their studies, where those can be had. */
async function followStudies() {
  const subjects = new Map(dueMisses().map(({ subject }) => [`${subject.study} ${subject.color}`, subject]));
  for (const subject of subjects.values()) {
    if (!subject.study) continue;
    try {
      const text = await studyText(subject.study);
      /** @type {Repertoire} */
      const repertoire = await api("/api/drills", { body: { study: text, color: subject.color } });
      reviseMisses({ ...subject, name: text.name }, repertoire.positions);
    } catch (error) {
      // The study no longer has a move for this side.
      if (error instanceof ApiError && error.code === "invalid") reviseMisses(subject, {});
    }
  }
}

async function drill() {
  const text = study ? await studyText(study) : undefined;
  const fields = new URLSearchParams(text?.fields);
  showSubject({ opening, name: text?.name });
  showView({ ...frameOf(await positions(fields.get("start"), opening ?? ""), -1), flips: {} });
  const color = COLORS.find((color) => color === asked.get("color")) ?? (await chooseSide());
  /** @type {Repertoire} */
  const repertoire = await api("/api/drills", { body: { opening, study: text, color } });
  asked.set("color", color);
  keepAddress(addressFor(color));
  const subject = { opening, study, name: text?.name, color };
  reviseMisses(subject, repertoire.positions);
  const count = Object.keys(repertoire.positions).filter((one) =>
    one.endsWith(color === "black" ? "X" : "O"),
  ).length;
  const showStanding = () => {
    byId("standing").textContent = say("drill-standing", { count, misses: openMisses(subject).length });
  };
  showStanding();
  followMisses(showStanding);
  for (;;) {
    await repeatDue(subject);
    await playLine(subject, repertoire);
  }
}

async function run() {
  refill(byId("exercise"), waiting(say("drill-loading")));
  try {
    if (opening || study) await drill();
    showView({ ...frameOf(await positions(null)), flips: {} });
    await followStudies();
    await repeatDue();
    const next = Math.min(...openMisses().map(({ due }) => Number(due)));
    const outlook = Number.isFinite(next) && aside(say("drill-next-due", { date: momentWords(next) }));
    tell(element("h2", {}, say("drill-none-due")), outlook, aside(say("drill-none-due-detail")));
  } catch (error) {
    // The other side may have moves where this one has none.
    if (!isTemporary(error)) asked.delete("color");
    refill(byId("exercise"), failure(error, run));
  }
}

run();
