// A rating over its games, one step for each.

import { dayWords } from "../ui/dates.js";
import { element, setAttributes, svgElement } from "../ui/dom.js";
import { say } from "../ui/words.js";

const NEW_RATING = 1500;

/** @param {HTMLElement} area @param {import("#wire").PlayerProfile} profile One with a rated game. */
export function drawGraph(area, { history, games }) {
  const ratings = [...(history.length === games ? [NEW_RATING] : []), ...history.map(({ rating }) => rating)];
  const low = Math.floor((Math.min(...ratings) - 1) / 100) * 100;
  const high = Math.ceil((Math.max(...ratings) + 1) / 100) * 100;
  const [width, height] = [ratings.length - 1, high - low];
  const svg = svgElement("svg", { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none" });
  const grid = [0, height / 2, height].map((y) => `M0 ${y}H${width}`).join("");
  const line = ratings.map((rating, index) => `${index ? "L" : "M"}${index} ${high - rating}`).join("");
  svg.append(svgElement("path", { d: grid }), svgElement("path", { d: line }));

  const labels = (/** @type {string[]} */ texts) =>
    element("p", {}, ...texts.map((text) => element("span", {}, text)));
  const dates = new Set([history[0], history.at(-1)].map((point) => dayWords(point?.at)));
  const facts = { count: history.length, first: ratings[0] ?? 0, last: ratings.at(-1) ?? 0 };
  setAttributes(area, { hidden: false, role: "img", "aria-label": say("club-profile-graph", facts) });
  area.replaceChildren(labels([high, low + height / 2, low].map(String)), svg, labels([...dates]));
}
