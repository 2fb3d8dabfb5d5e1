// Opening and closing things, by attributes on their buttons:
// - `data-opens="ID"` opens that <dialog>. Escape, a click outside it or a `data-closes` button in it closes it.
// - `data-escape` marks the button that closes anything else. Escape presses the one in sight nearest the focus.
import { find } from "./dom.js";

/** @param {MouseEvent} event */
function onClick({ target, clientX: x, clientY: y }) {
  if (!(target instanceof Element)) return;
  const opened = target.closest("[data-opens]")?.getAttribute("data-opens");
  if (opened) find(`#${opened}`, HTMLDialogElement).showModal();
  if (target.closest("[data-closes]")) target.closest("dialog")?.close();
  if (target instanceof HTMLDialogElement) {
    const { left, right, top, bottom } = target.getBoundingClientRect();
    if (x < left || x > right || y < top || y > bottom) target.close();
  }
}

/** @param {KeyboardEvent} event */
function onKeyDown({ key, repeat, isComposing, defaultPrevented, target }) {
  if (key !== "Escape" || repeat || isComposing || defaultPrevented) return;
  if (document.querySelector("dialog[open]") || !(target instanceof Element)) return;
  for (let scope = /** @type {Element | null} */ (target); scope; scope = scope.parentElement) {
    const closer = [...scope.querySelectorAll("[data-escape]")].find(canClose);
    if (closer instanceof HTMLElement) return closer.click();
  }
}

/** @param {Element} closer */
const canClose = (closer) => closer.getClientRects().length > 0 && !closer.matches(":not([open]) > summary");

// Before a button's own handler, which may need the page behind the dialog.
document.addEventListener("click", onClick, true);
document.addEventListener("keydown", onKeyDown);
// A page that the Back button restores should not come back covered.
addEventListener("pagehide", () => {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
});
