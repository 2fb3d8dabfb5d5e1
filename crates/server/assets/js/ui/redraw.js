import { focusMain } from "./parts.js";

/** @param {Element} control */
const keyOf = (control) => control.getAttribute("data-key") ?? control.getAttribute("href");

/**
 * Makes an area hold these children, and keeps whatever is as it was, so that news from the server costs nobody a tap
 * or the keyboard's focus. A button needs a `data-key` that says what it acts on; with it, it keeps its first listener.
 * @param {HTMLElement} area
 * @param {...(Node | false | null | undefined)} children
 */
export function redraw(area, ...children) {
  const focused = area.contains(document.activeElement) ? document.activeElement : null;
  const fresh = children.filter((child) => child instanceof Node);
  merge(area, fresh);
  if (!focused || focused.isConnected) return;
  const heir = [...area.querySelectorAll("[data-key], a[href]")].find((one) => keyOf(one) === keyOf(focused));
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  else focusMain(area);
}

/** @param {Node} parent @param {Node[]} fresh */
function merge(parent, fresh) {
  const old = [...parent.childNodes];
  for (const surplus of old.slice(fresh.length)) surplus.remove();
  fresh.forEach((node, index) => {
    const before = old[index];
    if (!before) parent.appendChild(node);
    else if (!before.cloneNode().isEqualNode(node.cloneNode())) before.replaceWith(node);
    // A board draws its own children.
    else if (before.nodeName !== "REVERSI-BOARD") merge(before, [...node.childNodes]);
  });
}
