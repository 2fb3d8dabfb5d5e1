import { element, icon } from "../ui/dom.js";

const LOOKS = {
  right: { symbol: "check", tone: "good" },
  wrong: { symbol: "close", tone: "bad" },
  shown: { symbol: "bulb", tone: "gold" },
  sound: { symbol: "equal", tone: "gold" },
  unjudged: { symbol: "help", tone: "gold" },
  finished: { symbol: "flag", tone: "gold" },
};

/** The heading that says how an exercise went. @param {keyof typeof LOOKS} outcome @param {string} headline */
export function outcomeHeading(outcome, headline) {
  const { symbol, tone } = LOOKS[outcome];
  return element("h2", {}, element("span", { class: "outcome", "data-tone": tone }, icon(symbol)), headline);
}
