// The ways from what the coach says to the guide: a lesson, and the glossary.
import { markSquareNames } from "../board/square-names.js";
import { element, icon } from "../ui/dom.js";

/** The words that need explaining, by their anchor in the glossary. */
export const TERMS = {
  "x-square": /\bX-squares?/,
  "c-square": /\bC-squares?/,
  frontier: /\bfrontier/,
  mobility: /\bmobility/,
  parity: /\bparity/,
  region: /\bregions?/,
  "safe-move": /\bsafe moves?/,
  "spare-move": /\bspare moves?/,
  "stable-disc": /\bstable(?: discs?)?/,
  tempo: /\btempo\b/,
  wall: /\bwalls?\b/,
  wedge: /\bwedges?\b/,
  "wipe-out": /\bwipe-out/,
};
const patterns = Object.values(TERMS).map(({ source }) => source);
const ANY_TERM = new RegExp(`(${patterns.join("|")})`);

/** One of the coach's sentences, with terms that link to the glossary and squares to point at. @param {string} text */
export function sentence(text) {
  const parts = text.split(ANY_TERM).map((part) => {
    const [anchor] = Object.entries(TERMS).find(([, pattern]) => pattern.test(part)) ?? [];
    return anchor ? element("a", { href: `/learn/glossary#${anchor}`, target: "_blank" }, part) : part;
  });
  return markSquareNames(element("p", {}, ...parts));
}

/** @param {import("./api.js").Lesson} lesson */
export const lessonLink = ({ slug, title }) =>
  element("a", { class: "lesson-link", href: `/learn/${slug}` }, icon("book"), ` Lesson: ${title}`);
