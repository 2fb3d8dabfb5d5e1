// Stable discs, frontier discs and each side's moves, marked on the board and counted on their buttons.
import { marksOn } from "../study/view.js";
import { find } from "../ui/dom.js";

/** @import { Frame } from "../study/api.js" */

const OVERLAYS = /** @type {const} */ ([
  { name: "stable", black: "stable", white: "stable" },
  { name: "frontier", black: "frontier", white: "frontier" },
  { name: "mobility", black: "black-move", white: "white-move" },
]);

/** @param {() => void} onChange */
export function mountOverlays(onChange) {
  const overlays = OVERLAYS.map((overlay) => {
    const button = find(`[data-overlay="${overlay.name}"]`, HTMLButtonElement);
    button.addEventListener("click", () => {
      button.ariaPressed = `${button.ariaPressed !== "true"}`;
      onChange();
    });
    return { ...overlay, button };
  });
  const shown = () => overlays.filter(({ button }) => button.ariaPressed === "true");

  return {
    names: () => shown().map(({ name }) => name),

    /** @param {string[]} names */
    choose(names) {
      for (const { name, button } of overlays) button.ariaPressed = `${names.includes(name)}`;
    },

    /** @param {Frame} frame */
    count(frame) {
      for (const { name, button } of overlays) {
        for (const [color, squares] of Object.entries(frame[name]))
          find(`[data-count="${color}"]`, HTMLElement, button).textContent = `${squares.length}`;
      }
    },

    /** @param {Frame} frame */
    marks: (frame) =>
      shown().flatMap(({ name, black, white }) => [
        ...marksOn(frame[name].black, black),
        ...marksOn(frame[name].white, white),
      ]),
  };
}
