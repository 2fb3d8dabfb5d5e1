// The pseudo-language has no ASCII letter, so any word that has one did not come from the catalogues.
import { expect } from "./fixtures.js";

/** @import { Page } from "@playwright/test" */

/** For `test.use` and `openBrowser`. */
export const PSEUDO = { locale: "en-XA" };

/** Addresses, squares and transcripts, room codes, the site's name and the names of file formats. */
const NO_LANGUAGE = /https?:\/\/\S+|\b(?:[a-h][1-8])+\b|\b[A-Z\d]{6}\b|\b(?:Outflank|PGN|GGF|SGF|OBF)\b/g;

/**
 * The English in a page's title, text, spoken attributes, link previews and generated content, hidden or not.
 * A `<time>` is left out, since the browser words it, as is whatever has `translate="no"`.
 * @param {Page} page
 * @param {{ allow?: string[], except?: string }} [options] Users' own text, and a selector of parts to leave out.
 */
export async function englishOn(page, { allow = [], except } = {}) {
  const skipped = ["script", "style", "time", "textarea", '[translate="no"]', except].filter(Boolean).join();
  const texts = await page.evaluate((skipped) => {
    const attributes = ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt"];
    const previews = 'meta:is([name="description"], [property="og:title"], [property="og:description"])';
    return [...document.querySelectorAll("*")].flatMap((element) => {
      if (element.closest(skipped)) return [];
      const own = [...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data);
      const generated = ["::before", "::after"].map((part) => getComputedStyle(element, part).content);
      return [
        ...own.map((text) => (element.matches("noscript") ? text.replace(/<[^>]*>/g, "") : text)),
        ...attributes.map((name) => element.getAttribute(name) ?? ""),
        ...generated.filter((content) => content.startsWith('"')),
        (element.matches(previews) && element.getAttribute("content")) || "",
      ];
    });
  }, skipped);
  const rest = (/** @type {string} */ text) =>
    allow.reduce((left, own) => left.replaceAll(own, ""), text).replace(NO_LANGUAGE, "");
  return [...new Set(texts.filter((text) => /[a-z]{2}/i.test(rest(text))))];
}

/** Fails, at the test's end, if the page holds English. @type {(...all: Parameters<typeof englishOn>) => Promise<void>} */
export async function expectNoEnglish(page, options) {
  await expect(page.locator("html")).toHaveAttribute("lang", PSEUDO.locale);
  expect.soft(await englishOn(page, options), `English on ${page.url()}`).toEqual([]);
}
