// Numbers in the organiser's forms.
import { say } from "../ui/words.js";

/** A number as it is typed, also with an input method or a decimal comma; NaN if it is none. @param {string} text */
export function numberIn(text) {
  const plain = text.normalize("NFKC").trim().replace(",", ".");
  return /^\d+(\.\d+)?$/.test(plain) ? Number(plain) : Number.NaN;
}

/**
 * The number in a field that has `data-least` and `data-most`.
 * @param {HTMLInputElement} input
 * @throws {Error} With a sentence that names the field.
 */
export function numberOf(input, isWhole = true) {
  const [value, least, most] = [
    numberIn(input.value),
    Number(input.dataset.least),
    Number(input.dataset.most),
  ];
  if (value >= least && value <= most && (!isWhole || Number.isInteger(value))) return value;
  input.closest("details")?.setAttribute("open", "");
  input.focus();
  throw new Error(say("event-number-needed", { field: input.labels?.[0]?.textContent ?? "", least, most }));
}
