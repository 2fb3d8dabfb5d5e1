import { messageOf } from "./api.js";
import { byId, element } from "./dom.js";
import { say } from "./words.js";

const KEPT_ANNOUNCEMENTS = 8;
const TOAST_MS = 4500;
let toastTimer = 0;

/**
 * Says something to screen readers only. Messages queue up, so none cuts off the one before.
 * @param {string} message
 */
export function announce(message) {
  const log = byId("announcer");
  log.append(element("p", {}, message));
  if (log.childElementCount > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
}

/**
 * Shows a message over the page for a few seconds. Screen readers hear it too.
 * @param {string} message
 */
export function toast(message) {
  const area = byId("toast");
  area.replaceChildren(element("p", {}, message));
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => area.replaceChildren(), TOAST_MS);
}

/** @param {unknown} error */
export const toastError = (error) => toast(messageOf(error));

/** For a script that could not be fetched. The browser's own message is not for players. */
export const toastNotLoaded = () => toast(say("site-not-loaded"));
