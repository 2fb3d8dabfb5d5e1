// Setting up a position disc by disc.
import { discAt, START, withDiscs } from "../board/squares.js";
import { board, showView } from "../study/view.js";
import { announce } from "../ui/announce.js";
import { byId, find } from "../ui/dom.js";
import { field, onSubmit } from "../ui/forms.js";
import { say } from "../ui/words.js";

export const isBoardString = (/** @type {string} */ text) => /^[XO-]{64} [XO]$/.test(text);

/**
 * @param {object} page
 * @param {() => void} page.onChange
 * @param {(position: string) => Promise<void>} page.finish Fails if the position cannot be used.
 */
export function mountSetup({ onChange, finish }) {
  const form = find("#setup", HTMLFormElement);
  const problem = byId("setup-error");
  let cells = START;
  const position = () => `${cells} ${field(form, "side").value}`;

  /** @param {string} changed */
  function show(changed) {
    cells = changed;
    problem.textContent = "";
    showView({ board: cells });
    onChange();
  }

  /** @param {string} from A board string. */
  function begin(from) {
    field(form, "side").value = from.slice(-1);
    show(from.slice(0, 64));
  }

  board.addEventListener("square", ({ detail: { square } }) => {
    if (form.hidden) return;
    const brush = field(form, "brush").value;
    const color = (brush === "black" || brush === "white") && discAt(cells, square) !== brush ? brush : null;
    show(withDiscs(cells, [square], color));
    announce(say("board-square", { square, disc: color ?? "none" }));
  });
  byId("setup-clear").addEventListener("click", () => show("-".repeat(64)));
  byId("setup-standard").addEventListener("click", () => begin(`${START} X`));
  form.addEventListener("change", onChange);
  onSubmit(form, () => finish(position()));

  return { begin, position };
}
