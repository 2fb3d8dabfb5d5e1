// Buttons, and the waiting and failed states, as every page builds them.
import { messageOf } from "./api.js";
import { element, icon } from "./dom.js";

/**
 * @param {string} label
 * @param {() => unknown} run
 * @param {{ style?: string, symbol?: string, escapes?: boolean }} [options] More classes, an icon's name, and
 *   whether Escape presses it.
 */
export function button(label, run, { style = "", symbol, escapes } = {}) {
  const created = element(
    "button",
    { type: "button", class: `button ${style}`, "data-escape": escapes },
    symbol && icon(symbol),
    label,
  );
  created.addEventListener("click", run);
  return created;
}

/** @param {...(Node | false | null | undefined)} buttons */
export const buttonRow = (...buttons) => element("div", { class: "button-row" }, ...buttons);

/** @param {string} text */
export const waiting = (text) =>
  element("p", { class: "waiting" }, element("span", { class: "spinner" }), text);

/** What went wrong, and the ways on. @param {unknown} error @param {...(Node | false)} choices */
export function failure(error, ...choices) {
  const message = element("p", { class: "notice", "data-tone": "bad", role: "alert" }, messageOf(error));
  return element("div", { class: "stack" }, message, buttonRow(...choices));
}

/**
 * Replaces what an area holds. If that takes away the keyboard's focus, the area's main button gets it.
 * @param {HTMLElement} area
 * @param {...(Node | false | null | undefined)} children
 */
export function refill(area, ...children) {
  const hadFocus = area.contains(document.activeElement);
  area.replaceChildren(...children.filter((child) => child instanceof Node));
  if (!hadFocus) return;
  area.tabIndex = -1;
  const main = area.querySelector(".primary");
  (main instanceof HTMLElement ? main : area).focus({ preventScroll: true });
}
