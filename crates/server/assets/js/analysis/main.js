// The analysis board. The address always describes what is on it, and each loss of work is a step that Back undoes.

import { afterMove, marksOn } from "../board/squares.js";
import { mountSteps } from "../board/steps.js";
import { keepAddress } from "../study/address.js";
import { showDrawings } from "../study/drawings.js";
import { takeMoves } from "../study/moves.js";
import { board, numbersOf, reveal, showNames, showOccasion, showView } from "../study/view.js";
import { frameWords, openingOf, passerBefore, passWords } from "../study/words.js";
import { announce, toast, toastError } from "../ui/announce.js";
import { isTemporary } from "../ui/api.js";
import { byId, element, find, setAria, setAttributes } from "../ui/dom.js";
import { failure, refill } from "../ui/parts.js";
import { settings } from "../ui/settings.js";
import { say } from "../ui/words.js";
import { mountDrawing } from "./drawing.js";
import { EnginePanel } from "./engine.js";
import { mountExits } from "./exits.js";
import { ExplorerPanel } from "./explorer.js";
import { mountImporter } from "./importer.js";
import { fieldsInAddress, linkTo, studyOf } from "./link.js";
import { mountOverlays } from "./overlays.js";
import { mountSaving, studyAt } from "./saving.js";
import { isBoardString, mountSetup } from "./setup.js";
import { newStudy, transform } from "./tree.js";
import { drawTree } from "./tree-view.js";

/** @import { Study, TreeNode } from "./tree.js" */

const page = find(".analysis", HTMLElement);
const comment = find("#comment-text", HTMLTextAreaElement);

/** @type {Study} Missing only while the page is inert. */
let study;
/** @type {"moves" | "import" | "setup" | "comment" | "draw"} */
let mode = "moves";
/** A move is on the board, but the server has not yet said what follows. */
let moving = false;

/** @param {boolean} [spelledOut] */
function link(spelledOut) {
  const unfinished = mode === "setup" ? setup.position() : undefined;
  return linkTo(study, { show: overlays.names(), setup: unfinished, ...explorer.fields }, spelledOut);
}
const overlays = mountOverlays(() => draw());
const engine = new EnginePanel(drawBoard, play);
const explorer = new ExplorerPanel(draw, (square) => moving || play(square));
const drawSaving = mountSaving({ current: () => study, onChange: draw, replace });
const forgetStroke = mountDrawing({
  node: () => (mode === "setup" || moving ? undefined : study?.node),
  isDrawing: () => mode === "draw",
  onChange: draw,
});
const showSteps = mountSteps((ply) => go(study.node.end.path[ply] ?? study.node));
const drawExits = mountExits(() => study, link);
const setup = mountSetup({
  onChange: () => keepAddress(link()),
  async finish(position) {
    const next = await newStudy(position);
    // Back then leads to the analysis from before the set-up.
    mode = "moves";
    keepAddress(link());
    replace(next);
  },
});
const importer = mountImporter({
  reveal() {
    setMode("import");
    reveal(byId("import"));
  },
  open: async (fields) => replace(await studyOf(fields)),
});
const movesPlayed = takeMoves(
  () => (mode === "setup" || mode === "draw" ? undefined : study?.node.frame),
  play,
);

function drawBoard() {
  if (mode === "setup" || moving || !study) return;
  const { frame, path, next } = study.node;
  const numbers = settings.get().numbers ? numbersOf(path.map((node) => node.frame)) : undefined;
  const marks = [...overlays.marks(frame), ...marksOn(next ? [next.square] : [], "region")];
  showView({ ...frame, labels: engine.labels, marks, numbers });
  showDrawings(board, study.node.drawings);
  explorer.showValues(engine.labels);
}

function isBlank() {
  const { children, comment, drawings, result } = study.root;
  return children.length + drawings.length === 0 && !comment && !result;
}

function draw() {
  const { root, node, details, problems } = study;
  const blank = isBlank() && mode !== "comment" && mode !== "draw";
  setAttributes(page, { "data-mode": mode, "data-blank": blank });
  byId("setup").hidden = mode !== "setup";
  byId("comment").hidden = mode !== "comment";
  byId("drawing").hidden = mode !== "draw";
  setAria(byId("toggle-drawing"), "pressed", mode === "draw");
  forgetStroke();
  showDrawings(board, []);
  byId("import").hidden = mode === "setup" || (mode !== "import" && !blank);
  byId("record").hidden = mode === "setup" || mode === "import" || blank;
  byId("close-import").hidden = blank;
  byId("promote").hidden = node.fork === node;
  setAria(byId("delete"), "disabled", node === root);
  byId("opening").textContent = openingOf(node.frame) ?? say("board-moves");
  showOccasion(details);
  byId("problems").hidden = problems.length === 0;
  find("#problems div", HTMLElement).replaceChildren(...problems.map((text) => element("p", {}, text)));

  engine.follow(mode === "setup" ? null : node.frame, passerBefore(node.frame, study.start));
  explorer.follow(mode === "setup" ? null : node.frame.position);
  overlays.count(node.frame);
  showNames(details);
  showSteps(node.ply, mode === "setup" ? 0 : node.end.ply);
  drawTree(byId("tree"), study, go);
  drawBoard();
  drawExits();
  drawSaving();
  keepAddress(link());
}

/** @param {typeof mode} wanted */
function setMode(wanted) {
  mode = wanted;
  draw();
}

/** @param {TreeNode} node */
function go(node) {
  study.node = node;
  moving = false;
  setMode("moves");
  announce(frameWords(node.frame));
}

/** Goes to a position that the player has just made, where a pass would come as a surprise. @param {TreeNode} node */
function arriveAt(node) {
  go(node);
  const passer = passerBefore(node.frame, study.start);
  if (passer) toast(passWords(passer));
}

/** Keeps the present analysis in the browser's history. */
function checkpoint() {
  // By the time that Back returns to a saved study, the server's copy may have changed.
  keepAddress(link(true));
  history.pushState(null, "", link());
}

/** @param {Study} next */
function replace(next) {
  checkpoint();
  study = next;
  const byKeyboard = document.querySelector(":is(#import, #setup) button:focus-visible");
  arriveAt(next.node);
  if (byKeyboard) board.focusSquare();
}

/** Plays from the position on show, as a variation if the line already goes on. @param {string} moves */
async function play(moves) {
  const from = study.node;
  moving = !from.after(moves);
  if (moving) showView(afterMove(from.frame, moves.slice(0, 2)));
  try {
    const reached = await from.play(moves);
    if (study.node === from) arriveAt(reached);
  } catch (error) {
    toastError(error);
    if (study.node === from) go(from);
  }
}

async function followAddress() {
  const fields = fieldsInAddress();
  const unfinished = fields.get("setup") ?? "";
  overlays.choose(fields.getAll("show"));
  explorer.choose(fields);
  byId("trouble").hidden = true;
  moving = false;
  try {
    study = await studyAt(fields);
    setMode(isBoardString(unfinished) ? "setup" : "moves");
    if (mode === "setup") setup.begin(unfinished);
  } catch (error) {
    // The link is sound, so it stays in the address bar.
    if (isTemporary(error)) throw error;
    study ??= await newStudy(null);
    importer.reject([fields.get("start"), fields.get("moves")].filter(Boolean).join("\n"), error);
  }
}

async function load() {
  try {
    await followAddress();
  } catch (error) {
    byId("trouble").hidden = false;
    refill(byId("trouble"), failure(error, load));
  }
  byId("tools").inert = !study;
}

/** Runs presses one after another, so that two quick turns of the board make a half turn. */
let presses = Promise.resolve();
/** @param {string} id @param {() => unknown} action */
function onPress(id, action) {
  byId(id).addEventListener("click", () => {
    const run = async () => void (await movesPlayed().then(action));
    presses = presses.then(run).catch(toastError);
  });
}

onPress("rotate", () => transform(study, "rotate_right").then(() => go(study.node)));
onPress("mirror", () => transform(study, "mirror_columns").then(() => go(study.node)));
onPress("new", async () => replace(await newStudy(null)));
onPress("promote", () => {
  study.node.promote();
  draw();
  byId("delete").focus({ preventScroll: true });
});
onPress("delete", () => {
  const { node } = study;
  if (!node.parent) return;
  checkpoint();
  node.remove();
  go(node.parent);
});
onPress("open-import", () => {
  setMode("import");
  importer.focus();
});
onPress("open-setup", () => {
  setMode("setup");
  setup.begin(study.node.frame.position);
  byId("setup").focus({ preventScroll: true });
});
onPress("open-comment", () => {
  comment.value = study.node.comment;
  setMode("comment");
  comment.focus();
});
onPress("toggle-drawing", () => setMode(mode === "draw" ? "moves" : "draw"));
onPress("close-drawing", () => {
  setMode("moves");
  byId("toggle-drawing").focus({ preventScroll: true });
  reveal(byId("save-study"));
});
for (const name of ["import", "setup", "comment"]) {
  onPress(`close-${name}`, () => {
    if (mode === "setup" && setup.position() !== study.node.frame.position) checkpoint();
    setMode("moves");
    byId(`open-${name}`).focus({ preventScroll: true });
    if (name === "comment") reveal(byId("save-study"));
  });
}
onPress("close-problems", () => {
  study.problems = [];
  draw();
});

comment.addEventListener("input", () => {
  study.node.comment = comment.value.trim();
  draw();
});
settings.subscribe(drawBoard);
addEventListener("popstate", load);
load();
