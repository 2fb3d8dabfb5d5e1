// Stable discs, frontier discs and each side's moves, marked on the board and counted on their buttons.
import { marksOn } from "../board/squares.js";
import { find, hasAria, setAria } from "../ui/dom.js";

/** @import { StudyFrame } from "#wire" */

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
      setAria(button, "pressed", !hasAria(button, "pressed"));
      onChange();
    });
    return { ...overlay, button };
  });
  const shown = () => overlays.filter(({ button }) => hasAria(button, "pressed"));

  return {
    names: () => shown().map(({ name }) => name),

    /** @param {string[]} names */
    choose(names) {
      for (const { name, button } of overlays) setAria(button, "pressed", names.includes(name));
    },

    /** @param {StudyFrame} frame */
    count(frame) {
      for (const { name, button } of overlays) {
        for (const [color, squares] of Object.entries(frame[name]))
          find(`[data-count="${color}"]`, HTMLElement, button).textContent = `${squares.length}`;
      }
    },

    /** @param {StudyFrame} frame */
    marks: (frame) =>
      shown().flatMap(({ name, black, white }) => [
        ...marksOn(frame[name].black, black),
        ...marksOn(frame[name].white, white),
      ]),
  };
}
