// What every page does: guarding against double taps, closing things, and the settings in its header.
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
