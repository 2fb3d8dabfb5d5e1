// The game page for a game on this device, which the address names.
import { Session } from "../game/session.js";
import { toastError } from "../ui/announce.js";
import { ApiError, api } from "../ui/api.js";
import { byId, element, find } from "../ui/dom.js";
import { failure, linkButton } from "../ui/parts.js";
import { siteAddress } from "../ui/site-address.js";
import { say } from "../ui/words.js";
import { isLocalGame } from "./device.js";
import { saveToServer } from "./handover.js";
import { LocalLine } from "./line.js";

/** @param {string} code @returns {Promise<Session | null>} Nothing if the game cannot be shown; the page then says why. */
export async function openSession(code) {
  try {
    if (!isLocalGame(code) || /\W/.test(code))
      throw new ApiError(404, "unknown_game", say("offline-unknown-game"));
    const session = new Session(await api(`/api/games/${code}`), LocalLine);
    for (const link of document.querySelectorAll("a[data-format]"))
      link.setAttribute("href", `/api/games/${code}/download?format=${link.getAttribute("data-format")}`);
    byId("save-to-server").addEventListener("click", () => saveToServer(code).catch(toastError));
    navigator.storage?.persist().catch(() => {});
    return session;
  } catch (error) {
    const retry = error instanceof ApiError && error.code === "unknown_game" ? null : () => location.reload();
    const home = linkButton(say("site-start-a-game"), siteAddress("/"));
    find(".game", HTMLElement).replaceWith(element("div", { class: "page" }, failure(error, retry, home)));
    return null;
  }
}
