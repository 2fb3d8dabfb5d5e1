// Dates, in the reader's language.
import { element } from "./dom.js";
import { language } from "./words.js";

export const dayWords = new Intl.DateTimeFormat(language, { dateStyle: "medium" }).format;
export const momentWords = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" })
  .format;

const days = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeZone: "UTC" });

/** A record's date, if it is whole and has its year first. Any other text stays as it is. @param {string | null | undefined} text */
export function dateOf(text) {
  if (!text || !/^\d{4}([-.]\d\d){2}$/.test(text)) return text;
  const datetime = text.replaceAll(".", "-");
  const day = new Date(datetime);
  // 30 February is no date, though some browsers take it for one in March.
  return day.toJSON()?.startsWith(datetime) ? element("time", { datetime }, days.format(day)) : text;
}
