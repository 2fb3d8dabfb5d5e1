// The analysis board. The address always describes what is on it, and each loss of work is a step that Back undoes.

import { mountSteps } from "../board/steps.js";
import { keepAddress } from "../study/address.js";
import { board, numbersOf, showFrame, showMove, showNames } from "../study/view.js";
import { frameWords, whyNotIn } from "../study/words.js";
import { announce, toast } from "../ui/announce.js";
import { ApiError, messageOf } from "../ui/api.js";
import { byId, find } from "../ui/dom.js";
import { button, failure, refill } from "../ui/parts.js";
import { settings } from "../ui/settings.js";
import { EnginePanel } from "./engine.js";
import { mountExits } from "./exits.js";
import { detailsOf, mountImporter } from "./importer.js";
import { linkTo, studyOf } from "./link.js";
import { mountOverlays } from "./overlays.js";
import { mountSetup } from "./setup.js";
import { buildStudy } from "./tree.js";
import { drawTree } from "./tree-view.js";

/** @import { Study, TreeNode } from "./tree.js" */

const page = find(".analysis", HTMLElement);

/** @type {Study} Missing only while the page is inert. */
let study;
/** @type {"moves" | "import" | "setup"} */
let mode = "moves";
/** A move is on the board, but the server has not yet said what follows. */
let moving = false;

const link = () => linkTo(study, overlays.names());
const overlays = mountOverlays(() => draw());
const engine = new EnginePanel(drawBoard, play);
const showSteps = mountSteps((ply) => go(study.node.end.path[ply] ?? study.node));
const drawExits = mountExits(() => study, link);
const beginSetup = mountSetup(async (position) => replace(await buildStudy(position, [])));
const importer = mountImporter({
  reveal() {
    setMode("import");
    byId("import").scrollIntoView({ block: "nearest" });
  },
  open: async (game) => replace(await buildStudy(game.start, [game.moves], { details: detailsOf(game) })),
});

function drawBoard() {
  if (mode === "setup" || moving || !study) return;
  const { frame, path } = study.node;
  const numbers = settings.get().numbers ? numbersOf(path.map((node) => node.frame)) : undefined;
  showFrame(frame, { labels: engine.labels, marks: overlays.marks(frame), numbers });
}

function draw() {
  const { root, node, details } = study;
  const blank = root.children.length === 0;
  page.dataset.mode = mode;
  byId("setup").hidden = mode !== "setup";
  byId("import").hidden = mode === "setup" || (mode === "moves" && !blank);
  byId("record").hidden = mode !== "moves" || blank;
  byId("close-import").hidden = blank;
  byId("promote").hidden = node.fork === node;
  byId("delete").ariaDisabled = `${node === root}`;
  byId("opening").textContent = node.frame.opening ?? "Moves";

  engine.follow(mode === "setup" ? null : node.frame);
  overlays.count(node.frame);
  showNames(details);
  showSteps(node.ply, mode === "setup" ? 0 : node.end.ply);
  drawTree(byId("tree"), study, go);
  drawBoard();
  drawExits();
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

/** Keeps the present analysis in the browser's history. */
const checkpoint = () => history.pushState(null, "", link());

/** @param {Study} next */
function replace(next) {
  checkpoint();
  study = next;
  const byKeyboard = document.querySelector(":is(#import, #setup) button:focus-visible");
  go(next.node);
  if (byKeyboard) board.focusSquare();
}

/** Plays from the position on show, as a variation if the line already goes on. @param {string} moves */
async function play(moves) {
  const from = study.node;
  const known = from.child(moves);
  if (known) return go(known);
  moving = true;
  showMove(from.frame, moves.slice(0, 2));
  const reached = await from.play(moves).catch((error) => {
    toast(messageOf(error));
    return from;
  });
  if (study.node === from) go(reached);
}

/** @param {string} symmetry */
async function transform(symmetry) {
  const { start, root, node, details } = study;
  const lines = root.ends.map((end) => end.moves);
  study = await buildStudy(start, lines, { at: node.moves, details, symmetry });
  go(study.node);
}

async function followAddress() {
  const query = new URLSearchParams(location.search);
  overlays.choose(query.getAll("show"));
  byId("trouble").hidden = true;
  try {
    study = await studyOf(query);
    setMode("moves");
  } catch (error) {
    // The link is sound, so it stays in the address bar.
    if (error instanceof ApiError && (error.temporary || error.status === 429)) throw error;
    study ??= await buildStudy(null, []);
    importer.reject([query.get("start"), query.get("moves")].filter(Boolean).join("\n"), error);
  }
}

async function load() {
  try {
    await followAddress();
  } catch (error) {
    byId("trouble").hidden = false;
    refill(byId("trouble"), failure(error, button("Try again", load, { style: "primary" })));
  }
  byId("tools").inert = !study;
}

/** Runs presses one after another, so that two quick turns of the board make a half turn. */
let presses = Promise.resolve();
/** @param {string} id @param {() => void | Promise<void>} action */
function onPress(id, action) {
  byId(id).addEventListener("click", () => {
    presses = presses.then(action).catch((error) => toast(messageOf(error)));
  });
}

onPress("rotate", () => transform("rotate_right"));
onPress("mirror", () => transform("mirror_columns"));
onPress("new", async () => replace(await buildStudy(null, [])));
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
  beginSetup(study.node.frame);
  byId("setup").focus({ preventScroll: true });
});
for (const name of ["import", "setup"]) {
  onPress(`close-${name}`, () => {
    setMode("moves");
    byId(`open-${name}`).focus({ preventScroll: true });
  });
}

board.addEventListener("move", ({ detail }) => play(detail.square));
board.addEventListener("square", ({ detail }) => {
  if (study && mode !== "setup" && !moving) toast(whyNotIn(study.node.frame, detail.square));
});
settings.subscribe(drawBoard);
addEventListener("popstate", load);
load();
