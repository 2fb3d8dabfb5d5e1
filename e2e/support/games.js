// Setting up and playing games in a page, as a person would.
import { expect, square, squaresWith } from "./fixtures.js";

/** @import { Page } from "@playwright/test" */

/** After these, Black has no move. */
export const TO_A_PASS = "d3c3b3b2f5a3a1c1";
/** Black takes every disc in nine moves. */
export const WIPE_OUT = "e6f4e3f6g5d6e7f5c5";
/** A whole game with passes, drawn with two squares empty. */
export const DRAWN =
  "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3h5h7c5b4e8d8c6g8b5a5a3c7b6a6c8b8a4b3a7c2a2e3f2d2e2e1f1g3d1c1b1b7g2h2g1b2a1g7h1";

/** @param {string} transcript */
export const squaresOf = (transcript) => transcript.match(/../g) ?? [];

/** @param {Page} page @param {string} name */
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** @param {Page} page */
export const headline = (page) => page.locator("#status h2");

/** @param {Page} page */
export const listedMoves = (page) => page.locator("move-list li button");

/** @param {Page} page @param {"black" | "white"} color */
export const scorePanel = (page, color) => page.locator(`.score[data-color="${color}"]`);

/** @param {Page} page */
export const connected = (page) => expect(page.locator("body")).toHaveAttribute("data-connection", "live");

/**
 * Creates a game through the API and opens it by its private link.
 * @param {Page} page
 * @param {object} request The body of `POST /api/games`.
 * @returns {Promise<string>} The game's code.
 */
export async function openGame(page, request, origin = "") {
  const response = await page.request.post(`${origin}/api/games`, { data: request });
  await expect(response).toBeOK();
  const { code, token } = await response.json();
  await page.goto(`${origin}/g/${code}#seat=${token}`);
  await expect(page.locator("#copy-seat")).not.toHaveAttribute("hidden");
  await connected(page);
  return code;
}

/**
 * Seats `host`, as Black, and `guest` in a new room.
 * @param {Page} host
 * @param {Page} guest
 */
export async function openRoom(host, guest, request = {}, origin = "") {
  const code = await openGame(host, { opponent: "friend", ...request }, origin);
  await guest.goto(`${origin}/g/${code}`);
  await button(guest, "Join").click();
  for (const page of [host, guest]) await expect(page.locator(".score-presence[data-online]")).toHaveCount(2);
  return code;
}

/** The legal moves, once the board offers any. @param {Page} page */
export async function legalMoves(page) {
  await page.locator(".square[data-legal]").first().waitFor();
  return squaresWith(page, "[data-legal]");
}

/** Clicks a square as soon as it is legal, but not on the front page, which may be about to leave. @param {Page} page @param {string} name */
export async function play(page, name) {
  await page.locator(`[data-square="${name}"][data-legal]:not(#first-move *)`).click();
  await expect(square(page, name)).toHaveAttribute("data-disc");
}

/** Plays moves at one screen. @param {Page} page @param {string} transcript */
export async function playAll(page, transcript) {
  for (const name of squaresOf(transcript)) await play(page, name);
}

/** Plays the first legal square against the bot until the game is over. @param {Page} page */
export async function playToTheEnd(page) {
  for (;;) {
    const next = await page.waitForFunction(() => {
      if (document.querySelector('#prompt a[href*="/review"]')) return "over";
      return document.querySelector(".game-board [data-legal]")?.getAttribute("data-square");
    });
    const name = await next.jsonValue();
    if (!name || name === "over") return;
    await square(page, name).click();
  }
}
