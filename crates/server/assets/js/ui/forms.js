// Forms that send one request at a time, and say under themselves what went wrong.
import { messageOf } from "./api.js";
import { hasAria, setAria } from "./dom.js";

/**
 * Writes a refusal and brings it into sight, since its place may be just below the window's edge.
 * @param {Element} place
 * @param {string} message
 */
export function showProblem(place, message) {
  place.textContent = message;
  place.scrollIntoView({ block: "nearest" });
}

/**
 * @param {HTMLFormElement} form With a `.field-error`, unless it has nothing to send.
 * @param {(choice: string) => Promise<unknown>} send Gets the value of the button that was pressed.
 */
export function onSubmit(form, send) {
  const problem = form.querySelector(".field-error");
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (hasAria(form, "busy")) return;
    const missing = form.querySelector("input:invalid");
    if (missing instanceof HTMLElement) return missing.focus();
    setAria(form, "busy", true);
    problem?.replaceChildren();
    try {
      await send(event.submitter?.getAttribute("value") ?? "");
    } catch (error) {
      if (problem) showProblem(problem, messageOf(error));
    } finally {
      setAria(form, "busy", false);
    }
  });
  for (const type of ["input", "reset"]) form.addEventListener(type, () => problem?.replaceChildren());
}

/**
 * A form's control, or its group of radio buttons.
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export const field = (form, name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
