// What every page does: guarding against double taps, closing things, the settings, and getting ready for use offline.

import { hasEngine } from "./local/device.js";
import { toastNotLoaded } from "./ui/announce.js";
import { isStatic } from "./ui/site-address.js";
import { Stored } from "./ui/storage.js";
import "./ui/gesture.js";
import "./ui/closing.js";
import { find } from "./ui/dom.js";
import { settings } from "./ui/settings.js";

const form = find("#settings form", HTMLFormElement);

function showSettings() {
  const current = settings.get();
  document.documentElement.dataset.theme = current.theme;
  for (const [name, value] of Object.entries(current)) {
    const control = form.elements.namedItem(name);
    if (control instanceof RadioNodeList) control.value = String(value);
    if (control instanceof HTMLInputElement) control.checked = value === true;
  }
}

form.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  const value = target.type === "checkbox" ? target.checked : target.value;
  settings.update((current) => ({ ...current, [target.name]: value }));
});
settings.subscribe(showSettings);
showSettings();

document.addEventListener("click", (event) => {
  const address =
    event.target instanceof Element && event.target.closest("a[data-format]")?.getAttribute("href");
  if (!address || event.defaultPrevented || !(hasEngine() || address.startsWith("/api/games/L"))) return;
  event.preventDefault();
  import("./local/download.js").then(({ download }) => download(address), toastNotLoaded);
});

// Following the link would replace the address's fragment, in which many pages keep their state.
find(".skip-link", HTMLElement).addEventListener("click", (event) => {
  event.preventDefault();
  const main = find("main", HTMLElement);
  main.tabIndex = -1;
  main.addEventListener("blur", () => main.removeAttribute("tabindex"), { once: true });
  main.focus();
});

// Whoever studies between a tournament's rounds is still taken to the next board.
if (!isStatic && new Stored("summons", { initial: { code: "", until: 0 } }).get().until > Date.now())
  import("./tournaments/summons.js").then(
    ({ awaitRounds }) => awaitRounds(),
    () => {},
  );

/** Long enough for the page's own first requests to have the line to themselves. */
const SETTLE_MS = 1000;
addEventListener("load", () => setTimeout(() => import("./offline/keeper.js").catch(() => {}), SETTLE_MS));
