// The review page. Verdicts stream in while the player steps through the game, follows a line or retries.
import { MoveList } from "../board/move-list.js";
import { afterMove, sideName } from "../board/squares.js";
import { mountSteps } from "../board/steps.js";
import { addressOf, keepAddress } from "../study/address.js";
import { frameOf } from "../study/api.js";
import { detailsOf } from "../study/details.js";
import { LinePlayer } from "../study/line-player.js";
import { takeMoves } from "../study/moves.js";
import { board, numbersOf, reveal, showNames, showOccasion, showView } from "../study/view.js";
import { isError, openingOf, passerBefore, passWords, resultWords, turnWords } from "../study/words.js";
import { announce } from "../ui/announce.js";
import { ApiError } from "../ui/api.js";
import { byId, element, find, setAria } from "../ui/dom.js";
import { aside, failure, linkButton, refill, waiting } from "../ui/parts.js";
import { redraw } from "../ui/redraw.js";
import { settings } from "../ui/settings.js";
import { say } from "../ui/words.js";
import { mountGraph } from "./graph.js";
import { showKnownPlay } from "./known-play.js";
import { Report } from "./report.js";
import { Retry } from "./retry.js";
import { mountSide } from "./side.js";
import { source } from "./source.js";
import { exactness, figures, turningPoints } from "./summary.js";
import { listNote, verdictMarks, verdictParts } from "./verdict.js";

/** @import { Frames, Summary } from "#wire" */

const list = find("move-list", MoveList);
/** @param {import("#wire").Color} color */
const nameOf = (color) => (color === source.you ? say("report-you") : source.names[color] || sideName(color));
const names = { black: nameOf("black"), white: nameOf("white") };
const asked = new URLSearchParams(location.hash.slice(1));

const report = new Report();
/** Set when the game comes. */
let ply = -1;

const player = new LinePlayer();
const graph = mountGraph(go);
const showSteps = mountSteps((index) => (player.line ? player.step(index) : go(index)));
const side = mountSide(report, drawOffers);
const retry = new Retry(report, side, () => {
  showTab("summary");
  byId("summary-tab").focus({ preventScroll: true });
  drawBoard();
});

/** @param {"summary" | "moves"} tab */
function showTab(tab) {
  for (const name of ["summary", "moves"]) {
    byId(name).hidden = name !== tab;
    setAria(byId(`${name}-tab`), "pressed", name === tab);
  }
  keepAddress(tab === "moves" ? `#move=${ply}` : location.pathname + location.search);
}

/** Goes to the position after a number of moves. @param {number} target */
function go(target) {
  if (!report.game) return;
  const fromSummary = byId("summary").contains(document.activeElement);
  ply = target;
  showTab("moves");
  if (fromSummary) byId("moves-tab").focus({ preventScroll: true });
  player.close();
  drawVerdict();
  drawProgress();
  reveal(byId("verdict").firstElementChild);
  const verdict = report.verdicts[ply - 1];
  if (!verdict) return;
  const { square, grade, comment } = verdict;
  announce(say("report-spoken-verdict", { number: ply, square, grade, comment }));
}

/** Goes to a move that was chosen in order to read about it. @param {number} target */
function readAbout(target) {
  go(target);
  reveal(byId("verdict").querySelector(".reasons p, #verdict > p"));
}

/** The mistake after or before the move on show. @param {1 | -1} direction */
function nearestMistake(direction) {
  const numbers = report.verdicts.flatMap((verdict, index) => (isError(verdict) ? [index + 1] : []));
  return direction > 0 ? numbers.find((number) => number > ply) : numbers.findLast((number) => number < ply);
}

/** After how many of the game's moves a line leaves it. @param {import("../study/line-player.js").Line} line */
const branchOf = (line) => report.game?.frames.findIndex(({ position }) => position === line.position) ?? 0;

function drawBoard() {
  const { game, verdicts } = report;
  const { line, index } = player;
  const frame = player.frame ?? game?.frames[ply];
  if (retry.active) return showSteps(0, 0);
  if (!game || !frame) return;
  const verdict = byId("moves").hidden ? undefined : verdicts[ply - 1];
  const numbers = settings.get().numbers && !line ? numbersOf(game.frames.slice(0, ply + 1)) : undefined;
  showView({
    ...frame,
    hints: false,
    numbers,
    marks: line ? player.marks : verdict && verdictMarks(verdict),
  });
  showSteps(line ? index : ply, line ? line.squares.length : report.length);

  byId("line-banner").hidden = !line;
  byId("graph").inert = Boolean(line);
  board.toggleAttribute("data-in-line", Boolean(line));
  byId("line-name").textContent = line?.name ?? "";
  byId("caption").textContent = line
    ? say("report-in-line", { number: index, total: line.squares.length })
    : say("report-in-game", { number: ply, total: report.length });
  const variation = line ? `${branchOf(line)}${line.squares.slice(0, index).join("")}` : null;
  const fields = {
    start: game.start,
    moves: game.moves,
    ...detailsOf(game),
    ...detailsOf(source.names),
    line: variation,
    at: variation ?? ply,
  };
  byId("analyse").setAttribute("href", addressOf("/analysis", fields));
}

function drawProgress() {
  const { game, verdicts } = report;
  if (!game) return;
  graph.plot(report);
  graph.point(ply);
  const moves = game.frames.slice(1).flatMap(({ last }, index) => {
    const verdict = verdicts[index];
    return last ? [{ ...last, note: verdict && listNote(verdict) }] : [];
  });
  list.show(moves, ply);
  setAria(byId("previous-mistake"), "disabled", !nearestMistake(-1));
  setAria(byId("next-mistake"), "disabled", !nearestMistake(1));
}

function drawVerdict() {
  const { game, verdicts, solving } = report;
  const verdict = verdicts[ply - 1];
  const start = [element("h2", {}, say("report-start")), aside(say("report-how-to-step"))];
  const pending = ply ? [waiting(say("report-not-yet", { number: ply }))] : start;
  const frame = game?.frames[ply];
  const passer = frame && passerBefore(frame, game?.start);
  const pass = passer && aside(passWords(passer));
  refill(
    byId("verdict"),
    ...(verdict ? verdictParts(player, ply, verdict, solving.includes(ply)) : pending),
    pass,
  );
}

/** @param {Frames} frames */
function begin(frames) {
  if (ply < 0) ply = report.length;
  for (const id of ["exactness", "retry-offers", "figures"]) refill(byId(id));
  byId("side").hidden = true;
  const end = frameOf(frames, -1);
  const details = detailsOf(frames);
  const stated = details.winner && (details.ending || end.to_move) ? resultWords(details) : null;
  byId("result").textContent =
    source.result ?? stated ?? (end.to_move ? say("report-unfinished") : turnWords(end));
  // A game played here has only the server's date, in the form that files use.
  if (!source.result) showOccasion(details);
  const opening = openingOf(end);
  byId("opening").textContent = opening ? say("report-opening", { opening }) : "";
  showKnownPlay(frames, { ...details, ...detailsOf(source.names) }, readAbout);
  const move = Number.parseInt(asked.get("move") ?? "", 10);
  asked.delete("move");
  if (move >= 0) go(Math.min(move, report.length));
  drawBoard();
  drawProgress();
}

let nextDrawing = 0;

/** @param {number} number */
function add(number) {
  if (!report.summary)
    refill(byId("findings"), waiting(say("report-progress", { number, total: report.length })));
  // Verdicts come in bursts, and drawing each would block the page.
  cancelAnimationFrame(nextDrawing);
  nextDrawing = requestAnimationFrame(drawProgress);
  if (number !== ply) return;
  drawVerdict();
  drawBoard();
}

function drawOffers() {
  redraw(byId("retry-offers"), ...retry.offers());
  byId("to-habits").hidden = !side.own;
}

/** @param {Summary} summary @param {boolean} isFirst */
function sumUp(summary, isFirst) {
  const { verdicts, solving } = report;
  if (verdicts.length === 0) {
    const note = aside(say("report-no-moves"));
    return refill(byId("findings"), note, originLink());
  }
  side.follow();
  redraw(byId("findings"), turningPoints(summary, verdicts, readAbout));
  redraw(byId("figures"), figures(summary, verdicts, names, readAbout), aside(say("report-loss-meaning")));
  redraw(byId("exactness"), exactness(report));
  drawOffers();
  retry.follow();
  if (!isFirst) return solving.length || announce(byId("exactness").textContent ?? "");
  announce(say("report-ready"));
  if (solving.includes(ply)) drawVerdict();
  resumeRetry();
}

/** Goes on with the retry that the address names, after a reload or Forward. */
function resumeRetry() {
  const { verdicts, solving } = report;
  const number = Number(new URLSearchParams(location.hash.slice(1)).get("retry"));
  const resumed = verdicts[number - 1];
  if (!resumed || !(isError(resumed) || solving.includes(number))) return;
  retry.start(resumed.color, number);
  drawBoard();
}

const originLink = () => linkButton(source.origin.label, source.origin.href);

async function load() {
  refill(byId("exactness"));
  refill(byId("findings"), waiting(say("report-reviewing")));
  try {
    for await (const line of source.review()) {
      const isFirst = !report.summary;
      report.take(line);
      if (line.type === "game") begin(line);
      else if (line.type === "move") add(line.number);
      else sumUp(line, isFirst);
    }
  } catch (error) {
    const hopeless = error instanceof ApiError && [400, 404, 409, 422].includes(error.status);
    if (report.summary && !report.halted) return halt(error);
    showTab("summary");
    refill(byId("findings"), failure(error, hopeless ? null : load, originLink()));
  }
}

/** The exact pass broke off, and the first one stands. @param {unknown} error */
function halt(error) {
  report.halted = true;
  refill(byId("exactness"), exactness(report), failure(error, load));
  drawOffers();
  drawVerdict();
  retry.follow();
}

/** Follows the game or the line on show, or else begins a line of the player's own. @param {string} square */
async function play(square) {
  const { game } = report;
  const { line, index } = player;
  const frame = player.frame ?? game?.frames[ply];
  if (!frame) return;
  if (!line && game?.frames[ply + 1]?.last?.square === square) return go(ply + 1);
  if (line?.squares[index] === square) return player.step(index + 1);
  const squares = [...(line?.squares.slice(0, index) ?? []), square];
  showView(afterMove(frame, square));
  await player.open(
    { name: say("report-own-line"), position: (line ?? frame).position, squares },
    squares.length,
  );
  drawBoard();
}

takeMoves(() => (retry.active ? undefined : (player.frame ?? report.game?.frames[ply])), play);
addEventListener("hashchange", () => {
  const fields = new URLSearchParams(location.hash.slice(1));
  const move = Number.parseInt(fields.get("move") ?? "", 10);
  if (retry.active && !fields.has("retry")) retry.close();
  if (retry.active) return;
  if (move >= 0) go(Math.min(move, report.length));
  else if (report.summary) resumeRetry();
});
player.addEventListener("change", drawBoard);
settings.subscribe(drawBoard);
list.addEventListener("step", ({ detail }) => readAbout(detail.ply));
byId("leave-line").addEventListener("click", () => {
  player.close();
  byId("graph").focus({ preventScroll: true });
});
byId("retry-offers").addEventListener("click", () => player.close());
byId("moves-tab").addEventListener("click", () => go(ply));
byId("summary-tab").addEventListener("click", () => {
  showTab("summary");
  player.close();
});
byId("previous-mistake").addEventListener("click", () => go(nearestMistake(-1) ?? ply));
byId("next-mistake").addEventListener("click", () => go(nearestMistake(1) ?? ply));

showNames(names);
load();
