// Asks the server what has become of the games that this browser lists.
import { noteMissing, noteState, records } from "../game/records.js";
import { ApiError, api } from "../ui/api.js";
import { DAY_MS } from "../ui/time.js";

/** @import { GameRecord } from "../game/records.js" */

const REFRESHED_GAMES = 12;
const REFRESH_AWAITED_MS = 15_000;

/** Whether a friend may at any moment join this game, or accept a rematch. @param {GameRecord} record */
const awaited = ({ summary }) => summary?.status === "waiting" || Boolean(summary?.rematchOffered);

/** Whether the server may know more. Records of version 0.1.0 do not tell of offers. @param {GameRecord} record */
const open = (record) =>
  record.summary?.status !== "over" ||
  (record.summary?.rematchOffered ??
    (record.summary?.opponent === "friend" && Date.now() - record.updated < DAY_MS));

/** Catches up with the games that `wanted` picks, and with their rematches. @param {typeof open} wanted */
async function refresh(wanted) {
  if (document.hidden) return;
  const asked = new Set();
  while (asked.size < REFRESHED_GAMES) {
    const record = records
      .get()
      .find((one) => !asked.has(one.code) && !one.missing && !one.removed && (!one.summary || wanted(one)));
    if (!record) return;
    asked.add(record.code);
    try {
      noteState(await api(`/api/games/${record.code}`, { token: record.seats[0]?.token }));
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== "unknown_game") return;
      noteMissing(record.code);
    }
  }
}

addEventListener("pageshow", () => refresh(open));
document.addEventListener("visibilitychange", () => refresh(open));
setInterval(() => refresh(awaited), REFRESH_AWAITED_MS);
