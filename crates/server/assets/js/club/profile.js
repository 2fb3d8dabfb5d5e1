// A player's page: their rating, and every game.
import { thumbnail } from "../board/board.js";
import { opposite } from "../board/squares.js";
import { onMe } from "../players/me.js";
import { changeWords } from "../players/rating.js";
import { termsWords } from "../players/terms.js";
import { toast, toastError } from "../ui/announce.js";
import { api } from "../ui/api.js";
import { dayWords } from "../ui/dates.js";
import { byId, chip, element, find } from "../ui/dom.js";
import { aside, button, failure, linkButton, refill } from "../ui/parts.js";
import { redraw } from "../ui/redraw.js";
import { siteAddress } from "../ui/site-address.js";
import { language, say } from "../ui/words.js";
import { challengeAddress, rowText, seatLabel } from "./people.js";
import { drawGraph } from "./rating-graph.js";

/** @import { Blocked, GamePage, GameRow, PlayerProfile } from "#wire" */

/** @type {PlayerProfile} */
const profile = JSON.parse(find(".profile", HTMLElement).dataset.profile ?? "");
const { name } = profile;

function showRating() {
  const { rating, deviation, provisional, games, wins, draws, losses, estimate, created_at } = profile;
  const date = new Intl.DateTimeFormat(language, { month: "long", year: "numeric" }).format(created_at);
  byId("since").textContent = say("club-profile-since", { date });
  refill(
    byId("rating"),
    element("b", {}, `${Math.round(rating)}`),
    provisional && element("span", { class: "badge" }, say("club-profile-provisional")),
    element("span", { class: "rating" }, say("club-profile-deviation", { deviation: Math.round(deviation) })),
  );
  byId("record").textContent =
    games > 0 ? say("club-profile-record", { wins, draws, losses }) : say("club-profile-unrated");
  if (profile.history.length > 0) drawGraph(byId("graph"), profile);
  if (!estimate) return;
  const facts = {
    rating: estimate.rating,
    level: estimate.level,
    bot: say("level-name", { level: estimate.level }),
  };
  byId("estimate").hidden = false;
  byId("estimate").append(
    element("b", {}, say("club-profile-estimate", facts)),
    say("club-profile-estimate-help", { count: estimate.games }),
  );
}

/** @param {GameRow} game */
function gameRow(game) {
  const { code, color, players, result } = game;
  if (!color || !result) return [];
  const outcome = result.winner ? (result.winner === color ? "won" : "lost") : "drawn";
  const change = players[color].rating?.change;
  const other = opposite(color);
  const title =
    game.opponent === "local"
      ? say("home-game-local")
      : element("span", {}, chip(other), " ", seatLabel(players[other]));
  const detail = say("club-profile-game", {
    terms: termsWords(game),
    own: result[color],
    other: result[other],
    date: dayWords(result.ended_at),
  });
  const link = element(
    "a",
    { class: "row-link", href: siteAddress(result.moves ? `/g/${code}/review` : `/g/${code}`) },
    thumbnail(result.board),
    rowText(title, detail),
    game.opponent !== "local" &&
      element(
        "span",
        { class: "game-outcome" },
        element(
          "span",
          { class: "badge", "data-tone": outcome === "won" && "good" },
          say("club-profile-result", { result: outcome }),
        ),
        change !== undefined && element("span", { class: "rating" }, changeWords(change)),
      ),
  );
  return [element("li", {}, link)];
}

let loading = false;

/** @param {string} [before] */
async function showGames(before) {
  if (loading) return;
  loading = true;
  try {
    /** @type {GamePage} */
    const { games, next } = await api(
      `/api/players/${encodeURIComponent(name)}/games${before ? `?before=${before}` : ""}`,
    );
    byId("games").append(...games.flatMap(gameRow));
    const none = !before && games.length === 0 && aside(say("club-profile-no-games"));
    refill(byId("more"), next ? button(say("club-profile-more"), () => showGames(next)) : none);
  } catch (error) {
    refill(
      byId("more"),
      failure(error, () => showGames(before)),
    );
  }
  loading = false;
}

/** @param {boolean} isOwn @param {boolean} isBlocked */
function showActions(isOwn, isBlocked) {
  async function toggleBlock() {
    await api(`/api/me/blocks/${encodeURIComponent(name)}`, { method: isBlocked ? "DELETE" : "POST" });
    toast(isBlocked ? say("club-unblocked", { name }) : say("club-blocked", { name }));
    showActions(isOwn, !isBlocked);
  }
  const label = isBlocked ? say("account-unblock") : say("club-block");
  redraw(
    byId("profile-actions"),
    isOwn && linkButton(say("account-title"), siteAddress("/account")),
    !isOwn && !isBlocked && linkButton(say("club-challenge"), challengeAddress(name), { style: "primary" }),
    !isOwn && button(label, () => toggleBlock().catch(toastError), { key: label }),
  );
}

/** @type {number | null | undefined} */
let viewer;
onMe(async (me) => {
  if (me.id === viewer) return;
  viewer = me.id;
  const isOwn = me.name === name;
  const blocked =
    me.id && !isOwn ? await /** @type {Promise<Blocked>} */ (api("/api/me/blocks")).catch(() => null) : null;
  showActions(isOwn, blocked?.names.includes(name) ?? false);
});
showRating();
showGames();
