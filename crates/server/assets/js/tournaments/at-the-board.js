// On the page of a tournament's game: the way back, and what comes next.
import { byId, element } from "../ui/dom.js";
import { linkButton } from "../ui/parts.js";
import { siteAddress } from "../ui/site-address.js";
import { say, sentences } from "../ui/words.js";
import { isLastRound, ownPlayer, tableOf } from "./facts.js";
import { checkKeys, identify, keep, keysOf } from "./keys.js";
import { followCode } from "./live.js";
import { mountCountdown, phaseWords } from "./progress.js";
import { heed } from "./summons.js";

/** @param {import("#wire").Tournament} state @param {import("#wire").State} game */
function outlook(state, game) {
  const [player, last] = [ownPlayer(state), state.rounds.at(-1)];
  const table = tableOf(last, player?.id);
  const { ending, winner } = (table?.game === game.code && table.result) || {};
  const wonByForfeit = ending === "forfeit" && winner && table?.[winner] === player?.id;
  const isWaiting = player?.attendance === "present" && game.status === "over" && !state.finished;
  if (isWaiting && last?.bye === player.id && !last.complete) return say("event-your-bye");
  const playsOn = isWaiting && !isLastRound(state);
  const next = playsOn ? say("event-stay", { complete: Boolean(last?.complete) }) : phaseWords(state);
  return sentences(wonByForfeit && say("event-won-by-forfeit"), next);
}

/** @param {import("../game/page.js").Game} game */
export async function mount({ session, onChange }) {
  const code = session.state.tournament;
  if (!code) return;
  const [line, countdown] = [element("p"), element("p", { role: "timer", hidden: true })];
  const back = linkButton(say("event-back"), siteAddress(`/t/${code}`), { style: "small", symbol: "people" });
  const card = element("div", { id: "tournament", class: "card stack" }, line, countdown, back);
  byId("status").after(card);

  await checkKeys(code).catch(() => {});
  // The player may have come by their game's own link, on another device.
  if (!keysOf(code).player) await identify({ code }, session.seat?.token || undefined).catch(() => {});
  const live = await followCode(code);
  if (!live) return card.remove();
  if (keysOf(code).changed && !keysOf(code).name) keep(code, { name: live.state.name });
  mountCountdown(live, countdown);
  const draw = () => {
    const { state } = live;
    const isAway = ownPlayer(state)?.attendance === "away" && !state.finished && !isLastRound(state);
    line.textContent = isAway ? say("event-missed-there") : outlook(state, session.state);
    back.classList.toggle("primary", isAway);
  };
  live.onChange(draw);
  onChange(draw);
  heed(live);
}
