// Setting up a position disc by disc.
import { discAt, START, withDiscs } from "../board/squares.js";
import { board, showView } from "../study/view.js";
import { announce } from "../ui/announce.js";
import { messageOf } from "../ui/api.js";
import { byId, find } from "../ui/dom.js";

/** @param {(position: string) => Promise<void>} finish Fails if the position cannot be used. */
export function mountSetup(finish) {
  const form = find("#setup", HTMLFormElement);
  const problem = byId("setup-error");
  const choice = (/** @type {string} */ name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name));
  let cells = START;

  /** @param {string} changed */
  function show(changed) {
    cells = changed;
    problem.textContent = "";
    showView({ board: cells });
  }

  board.addEventListener("square", ({ detail: { square } }) => {
    if (form.hidden) return;
    const brush = choice("brush").value;
    const color = (brush === "black" || brush === "white") && discAt(cells, square) !== brush ? brush : null;
    show(withDiscs(cells, [square], color));
    announce(`${square}, ${color ?? "empty"}`);
  });
  byId("setup-clear").addEventListener("click", () => show("-".repeat(64)));
  byId("setup-standard").addEventListener("click", () => {
    choice("side").value = "X";
    show(START);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    finish(`${cells} ${choice("side").value}`).catch((error) => {
      problem.textContent = messageOf(error);
    });
  });

  /** Begins from a position. @param {import("../study/api.js").Frame} frame */
  return (frame) => {
    choice("side").value = frame.to_move === "white" ? "O" : "X";
    show(frame.board);
  };
}
