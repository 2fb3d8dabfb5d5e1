// Buttons, and the waiting and failed states, as every page builds them.
import { messageOf } from "./api.js";
import { element, icon } from "./dom.js";
import { say } from "./words.js";

/**
 * A button of any look.
 * @param {() => unknown} run
 * @param {import("./dom.js").Attributes} attributes
 * @param {...(Node | string | false | undefined)} children
 */
export function pressable(run, attributes, ...children) {
  const created = element("button", { type: "button", ...attributes }, ...children);
  created.addEventListener("click", run);
  return created;
}

/** @param {string} symbol @param {string} label @param {() => unknown} run */
export const iconButton = (symbol, label, run, attributes = {}) =>
  pressable(run, { class: "icon-button", "aria-label": label, title: label, ...attributes }, icon(symbol));

/**
 * @param {string} label
 * @param {() => unknown} run
 * @param {{ style?: string, symbol?: string, escapes?: boolean, key?: string }} [options] More classes, an icon's
 *   name, whether Escape presses it, and what it acts on, for `redraw`.
 */
export function button(label, run, { style = "", symbol, escapes, key } = {}) {
  const attributes = { class: `button ${style}`, "data-escape": escapes, "data-key": key };
  return pressable(run, attributes, symbol && icon(symbol), label);
}

/** A link that looks like a `button`. @param {string} label @param {string} href @param {{ style?: string, symbol?: string }} [options] */
export const linkButton = (label, href, { style = "", symbol } = {}) =>
  element("a", { class: `button ${style}`, href }, symbol && icon(symbol), label);

/** A paragraph of lesser weight. @param {...(Node | string)} parts */
export const aside = (...parts) => element("p", { class: "muted" }, ...parts);

/** @param {...(Node | false | null | undefined)} buttons */
export const buttonRow = (...buttons) => element("div", { class: "button-row" }, ...buttons);

/** @param {string} text */
export const waiting = (text) =>
  element("p", { class: "waiting" }, element("span", { class: "spinner" }), text);

/** What went wrong, and the ways on. @param {unknown} error @param {(() => unknown) | null} retry @param {...(Node | false)} others */
export function failure(error, retry, ...others) {
  const message = element("p", { class: "notice", "data-tone": "bad", role: "alert" }, messageOf(error));
  const again = retry && button(say("site-try-again"), retry, { style: "primary" });
  return element("div", { class: "stack" }, message, buttonRow(again, ...others));
}

/**
 * Replaces what an area holds. If that takes away the keyboard's focus, the area's main button gets it.
 * @param {HTMLElement} area
 * @param {...(Node | false | null | undefined)} children
 */
export function refill(area, ...children) {
  const hadFocus = area.contains(document.activeElement);
  area.replaceChildren(...children.filter((child) => child instanceof Node));
  if (hadFocus) focusMain(area);
}

/** Focuses an area's main button, or failing that the area. @param {HTMLElement} area */
export function focusMain(area) {
  area.tabIndex = -1;
  const main = area.querySelector(".primary");
  (main instanceof HTMLElement ? main : area).focus({ preventScroll: true });
}
