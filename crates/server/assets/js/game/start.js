// Taking a seat: in a new game, or in a friend's room.
import { isLocalGame } from "../local/device.js";
import { addressOf } from "../study/address.js";
import { api, newKey } from "../ui/api.js";
import { siteAddress } from "../ui/site-address.js";
import { Stored } from "../ui/storage.js";
import { keepSeat, recordOf, tabSeat, tabSeats } from "./records.js";

/** @import { Level, NewGame, Seated } from "#wire" */

/** The front page's choices, as its form holds them. An empty level means the server's default. */
export const preferences = new Stored("new-game", {
  initial: {
    level: "",
    color: "black",
    clock: "",
    minutes: "15",
    increment: "10",
    days: "3",
    start: "standard",
    name: "",
  },
});

/** Lets a join whose answer was lost be repeated. */
const joinKey = new Stored("join-key", { initial: "", perTab: true });

/** The same for a new game, when the player asks for it again. @type {{ body: string, key: string } | undefined} */
let unanswered;

/** @param {string} text @returns {Level | undefined} */
export const parseLevel = (text) => (text === "classic" ? text : Number(text) || undefined);

const playerName = () => preferences.get().name.trim() || undefined;

/** The token in a private link. @param {string} link */
export const tokenIn = (link) => /#seat=([\w-]+)/.exec(link)?.[1];

/** @param {string} code */
export const gamePage = (code) => siteAddress(isLocalGame(code) ? `/play?game=${code}` : `/g/${code}`);

/** The same. Where storage is blocked, the address carries the seat there. @param {string} code */
export const gameAddress = (code, seat = tabSeat(code)) =>
  `${gamePage(code)}${seat && tabSeats.unsaved ? `#seat=${seat.token}` : ""}`;

/** The review of a game as this browser last saw it, which needs no server. @param {string} code */
export function linkedReview(code) {
  const { game, names, winner } = recordOf(code)?.summary ?? {};
  const result = game?.ending !== "played_out" && { winner: winner ?? "draw" };
  return addressOf("/review", { ...game, ...names, ...result, game: code });
}

/** A player who has stopped the next page from loading can try again after this. */
const LEAVING_MS = 15_000;
let leaving = false;
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) leaving = false;
});

/**
 * Goes to the address that `prepare` gives. The page stays alive until the next has come, so further calls do nothing.
 * @param {() => Promise<string>} prepare
 */
export async function leaveFor(prepare) {
  if (leaving) return;
  leaving = true;
  try {
    const address = new URL(await prepare(), location.href);
    location.assign(address);
    // From a problem page at the game's own address, a private link only changes the fragment.
    if (address.hash && address.href === location.href) location.reload();
    setTimeout(() => {
      leaving = false;
    }, LEAVING_MS);
  } catch (error) {
    leaving = false;
    throw error;
  }
}

/**
 * Creates a game and keeps its seat.
 * @param {NewGame} request Without a level, the one last chosen in this browser is taken.
 * @throws {import("../ui/api.js").ApiError}
 */
export async function createGame(request) {
  const bot = request.opponent === "bot";
  const local = request.opponent === "local";
  const level = bot ? (request.level ?? parseLevel(preferences.get().level)) : undefined;
  const body = { ...request, level, name: local ? undefined : playerName() };
  if (unanswered?.body !== JSON.stringify(body)) unanswered = { body: JSON.stringify(body), key: newKey() };
  /** @type {Seated} */
  const admission = await api("/api/games", { body: { ...body, key: unanswered.key } });
  unanswered = undefined;
  keepSeat(admission.code, { token: admission.token, side: local ? "both" : admission.color }, request);
  return admission;
}

/**
 * Creates a game and goes to it.
 * @param {NewGame} request
 * @throws {import("../ui/api.js").ApiError}
 */
export const startGame = (request) => leaveFor(async () => gameAddress((await createGame(request)).code));

/**
 * Takes a room's free seat for this tab.
 * @param {string} code As typed.
 * @throws {import("../ui/api.js").ApiError}
 */
export async function joinGame(code) {
  if (!joinKey.get()) joinKey.set(newKey());
  /** @type {Seated} */
  const admission = await api(`/api/games/${encodeURIComponent(code)}/join`, {
    body: { name: playerName(), key: joinKey.get() },
  });
  keepSeat(admission.code, { token: admission.token, side: admission.color });
  return admission;
}

/** Leads on from the address of a game that goes on elsewhere, now and after Back. @param {string} code */
export function followIfMoved(code) {
  const follow = () => {
    const next = recordOf(recordOf(code)?.movedTo ?? null);
    if (next) location.replace(gameAddress(next.code));
    return Boolean(next);
  };
  addEventListener("pageshow", ({ persisted }) => persisted && follow());
  return follow();
}
