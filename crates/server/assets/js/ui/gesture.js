// A control that has just appeared ignores the tail of the gesture that brought it.
//
// When what was tapped goes away, moves or changes its label, the spot is covered until a double tap would be over.
// A control that stays as it was, such as a square or a stepping button, can be tapped as fast as one likes.
import { element } from "./dom.js";
import { Stored } from "./storage.js";

/** @typedef {{ x: number, y: number, at: number }} Tap */

const DOUBLE_TAP_MS = 500;
const CONTROLS = "a, button, summary, label, dialog, [role=gridcell]";

/** The tap that left the last page, whose tail may reach this one. */
const partingTap = new Stored("parting-tap", { initial: { x: 0, y: 0, at: 0 }, perTab: true });
const cover = element("div", { class: "tap-cover" });
const changes = new MutationObserver(coverIfChanged);
/** @type {(Tap & { stays: () => boolean }) | null} */
let tap = null;
/** @type {((target: Element | null) => boolean) | undefined} */
let isHeldDown;

/** A test of whether an element belongs to the same control as `target`, with the same label. @param {Element} target */
function sameControl(target) {
  const control = target.closest(CONTROLS) ?? target;
  const label = () => control.matches("a, button") && control.textContent;
  const before = label();
  return (/** @type {Element | null} */ other) =>
    (control.contains(other) && label() === before) ||
    (control.hasAttribute("data-step") && Boolean(other?.closest("[data-step]")));
}

/** @param {NonNullable<typeof tap>} latest */
function watch(latest, ms = DOUBLE_TAP_MS) {
  tap = latest;
  changes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  setTimeout(() => tap === latest && release(), ms);
}

function release() {
  tap = null;
  changes.disconnect();
  cover.remove();
}

function coverIfChanged() {
  // An open dialog lies above all else.
  const layer = document.querySelector("dialog[open]") ?? document.body;
  if (!tap || cover.parentNode === layer || (!cover.isConnected && tap.stays())) return;
  Object.assign(cover.style, { left: `${tap.x}px`, top: `${tap.y}px` });
  layer.append(cover);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const { target, detail: presses, clientX: x, clientY: y } = event;
  if (target === cover) {
    event.stopImmediatePropagation();
    if (tap) watch({ ...tap, at: Date.now() });
  } else if (presses > 0 && target instanceof Element) {
    release();
    const isSame = sameControl(target);
    watch({ x, y, at: Date.now(), stays: () => isSame(document.elementFromPoint(x, y)) });
  }
}

/** A held key repeats only on the control where it went down. @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (!["Enter", " "].includes(event.key) || !(event.target instanceof Element)) return;
  if (!event.repeat) isHeldDown = sameControl(event.target);
  else if (!isHeldDown?.(event.target)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

addEventListener("click", onClick, true);
addEventListener("keydown", onKeyDown, true);
// Things also move with no change to the document.
for (const type of ["scroll", "pointerdown"]) addEventListener(type, coverIfChanged, true);
addEventListener("pagehide", () => tap && partingTap.set({ x: tap.x, y: tap.y, at: tap.at }));
// Keeps the focus where it is.
cover.addEventListener("mousedown", (event) => event.preventDefault());

const elapsed = Date.now() - partingTap.get().at;
if (elapsed >= 0 && elapsed < DOUBLE_TAP_MS) {
  watch({ ...partingTap.get(), stays: () => false }, DOUBLE_TAP_MS - elapsed);
  coverIfChanged();
}
