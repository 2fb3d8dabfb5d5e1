// Takes a player to their board when a round starts, from whichever page they are on.
import { ApiError } from "../ui/api.js";
import { siteAddress } from "../ui/site-address.js";
import { Stored } from "../ui/storage.js";
import { sleep } from "../ui/time.js";
import { say } from "../ui/words.js";
import { ownPlayer, tableOf } from "./facts.js";
import { checkKeys, keep, keyring, keysOf } from "./keys.js";
import { followCode } from "./live.js";

/** Longer than any evening. After it, only the tournament's own page calls the player. */
const ON_CALL_MS = 12 * 60 * 60 * 1000;
const RETRY_MS = 2000;

/** The tournament whose rounds every page listens for. site.js reads it too. */
const onCall = new Stored("summons", { initial: { code: "", until: 0 } });

/** @type {WeakSet<object>} */
const heeded = new WeakSet();

/** A player's own game, by its private link. @param {string} tournament @param {string} game */
export function boardAddress(tournament, game) {
  const token = keysOf(tournament).player?.token;
  return siteAddress(`/g/${game}${token ? `#seat=${token}` : ""}`);
}

/** @param {import("./live.js").Live} live */
export function heed(live) {
  if (heeded.has(live)) return;
  heeded.add(live);
  const { code } = live.state;
  /** The tab's own title, while another calls the player. */
  let title = "";
  /** The game for which the player's place has been checked. */
  let checked = "";
  let isChecking = false;

  /** So that nobody is called to another's board. @param {string} game */
  async function check(game) {
    if (isChecking) return;
    isChecking = true;
    try {
      await checkKeys(code);
      checked = game;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      await sleep(Math.max(error.retryAfter, RETRY_MS));
    }
    isChecking = false;
    look();
  }

  function look() {
    if (title) [document.title, title] = [title, ""];
    const { state } = live;
    const player = ownPlayer(state);
    const isOnCall = player?.attendance === "present" && state.settings.venue === "online" && !state.finished;
    if (!isOnCall && onCall.get().code === code) onCall.set({ code: "", until: 0 });
    else if (isOnCall && (onCall.get().code !== code || onCall.get().until < Date.now()))
      onCall.set({ code, until: Date.now() + ON_CALL_MS });

    const { game, result } = tableOf(state.rounds.at(-1), player?.id) ?? {};
    // Only once, so that Back works. Of several tabs, the one in sight goes.
    if (!game || result || keysOf(code).summoned === game) return;
    if (game !== checked) {
      check(game);
      return;
    }
    if (document.hidden) {
      [title, document.title] = [document.title, say("event-game-ready")];
      return;
    }
    keep(code, { summoned: game });
    const isThere = location.pathname.endsWith(`/g/${game}`);
    // Where nothing is stored, a page that the player has come back to cannot tell that it has sent them before.
    if (isThere || history.state?.summoned === game) return;
    if (keyring.unsaved) history.replaceState({ ...history.state, summoned: game }, "");
    location.assign(boardAddress(code, game));
  }
  live.onChange(look);
  document.addEventListener("visibilitychange", look);
}

/** For any page of the site. */
export async function awaitRounds() {
  const live = await followCode(onCall.get().code);
  if (live) heed(live);
  else onCall.set({ code: "", until: 0 });
}
