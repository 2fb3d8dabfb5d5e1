// One game in the front page's lists.
import { thumbnail } from "../board/board.js";
import { opposite } from "../board/squares.js";
import { keepSeat } from "../game/records.js";
import { gamePage } from "../game/start.js";
import { isLocalGame } from "../local/device.js";
import { termsWords } from "../players/terms.js";
import { announce } from "../ui/announce.js";
import { element } from "../ui/dom.js";
import { aside, button, iconButton } from "../ui/parts.js";
import { isStatic } from "../ui/site-address.js";
import { DAY_MS } from "../ui/time.js";
import { language, say, sayParts } from "../ui/words.js";

/** @import { GameRecord } from "../game/records.js" */
/** @typedef {NonNullable<GameRecord["summary"]>} Summary */

const TIME_UNITS = /** @type {const} */ ([
  ["day", DAY_MS],
  ["hour", 3_600_000],
  ["minute", 60_000],
]);

/** @param {number} time */
function ago(time) {
  const elapsed = Date.now() - time;
  const [unit, length] = TIME_UNITS.find(([, ms]) => elapsed >= ms) ?? [];
  if (!unit || !length) return say("home-just-now");
  const words = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  return element(
    "time",
    { datetime: new Date(time).toISOString() },
    words.format(-Math.floor(elapsed / length), unit),
  );
}

/** @param {number} deadline */
function timeLeft(deadline) {
  const left = Math.max(deadline - Date.now(), 0);
  // Hours are clearer up to two days.
  const [unit, length] = TIME_UNITS.find(([, ms]) => left >= 2 * ms) ?? TIME_UNITS[2];
  const words = new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay: "long" });
  const time = element("time", {}, words.format(Math.floor(left / length)));
  return element("span", {}, ...sayParts("club-time-left", { time }));
}

/** @param {Summary} summary @param {import("#wire").Role} you */
function standing({ status, toMove, winner }, you) {
  if (status === "waiting") return { text: say("home-game-waiting") };
  if (toMove && you === "both") return { text: say("game-to-move", { who: toMove }) };
  if (toMove)
    return toMove === you
      ? { text: say("game-to-move", { who: "you" }), tone: "gold" }
      : { text: say("home-game-their-move") };
  if (!winner) return { text: say("home-game-drawn") };
  if (you === "both") return { text: say("home-game-won", { side: winner }) };
  return winner === you
    ? { text: say("home-game-won", { side: "you" }), tone: "good" }
    : { text: say("home-game-lost") };
}

/** @param {GameRecord} record @param {(code: string, removed: boolean) => void} remove */
export function gameTile({ code, seats: [seat], summary, updated, removed }, remove) {
  if (!seat || !summary) return [];
  const item = element("li", { class: "card game-tile", "data-game": code });
  if (removed) {
    const note = aside(say("home-removed"));
    item.append(
      note,
      button(say("home-put-back"), () => remove(code, false), { style: "small" }),
    );
    return [item];
  }
  const own = seat.side === "both" ? "black" : seat.side;
  const name = summary.names[opposite(own)];
  // Records of version 0.1.0 do not tell who is a guest.
  const person = name && summary.guests?.[opposite(own)] ? say("club-named-guest", { name }) : name;
  const other = summary.level ? say("level-name", { level: summary.level }) : person;
  const title =
    summary.opponent === "local"
      ? say("home-game-local")
      : other
        ? say("home-game-against", { name: other })
        : say("game-room", { code });
  const { text, tone } = standing(summary, seat.side);
  const link = element(
    "a",
    { href: gamePage(code) },
    thumbnail(summary.board),
    element("b", {}, title),
    element(
      "span",
      { class: "muted" },
      element("span", { class: "badge", "data-tone": tone }, text),
      " ",
      ...(isLocalGame(code) && !isStatic
        ? [element("span", { class: "badge" }, say("offline-on-this-device")), " "]
        : []),
      ...sayParts("home-game-score", {
        own: summary[own],
        other: summary[opposite(own)],
        when: summary.slow && summary.deadline ? timeLeft(summary.deadline) : ago(updated),
      }),
      summary.terms && element("br"),
      summary.terms && termsWords(summary.terms),
    ),
  );
  // From this list, one's own waiting room is entered as its host.
  if (summary.status === "waiting") link.addEventListener("click", () => keepSeat(code, seat));
  item.append(link);
  // A hidden game would be lost on time.
  if (summary.status !== "over" && !summary.deadline) {
    const takeOff = () => {
      remove(code, true);
      announce(say("home-removed"));
    };
    item.append(iconButton("close", say("home-remove", { title }), takeOff));
  }
  return [item];
}
