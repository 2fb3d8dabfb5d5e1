// Where the game left known play, and what is usual there.
import { explorerAddress } from "../archive/filter.js";
import { counted } from "../archive/results.js";
import { queryOf } from "../study/address.js";
import { api } from "../ui/api.js";
import { byId, element } from "../ui/dom.js";
import { button, buttonRow, linkButton, refill } from "../ui/parts.js";
import { isStatic } from "../ui/site-address.js";
import { list, say, sentences } from "../ui/words.js";

/** @param {import("#wire").UsualMove} move */
function usualWords({ square, games, opening_moves: moves }) {
  if (games) return say("explorer-usual-move", { square, ...counted(games) });
  return moves ? say("explorer-usual-named", { square, moves }) : square;
}

/**
 * The review is whole without it, so nothing shows if the server cannot be asked.
 * @param {{ start: string | null, moves: string }} game
 * @param {import("../study/details.js").Details} details
 * @param {(ply: number) => void} go
 */
export async function showKnownPlay({ start, moves }, details, go) {
  if (isStatic || !moves) return;
  /** @type {import("#wire").KnownPlay | null} */
  const found = await api(`/api/explorer/known?${queryOf({ start, moves })}`).catch(() => null);
  if (!found || found.known === null || found.known < Number(details.prescribed ?? 0)) return;
  const { known, left, usual } = found;
  const text = sentences(
    left ? say("explorer-left-known", { ...left, number: known + 1 }) : say("explorer-all-known"),
    usual.length > 0 && say("explorer-usual", { usual: list(usual.map(usualWords)) }),
  );
  const href = explorerAddress({ start, moves, ...details, at: known });
  refill(
    byId("known-play"),
    element("h3", { class: "eyebrow" }, say("explorer-known-title")),
    element("p", {}, text),
    buttonRow(
      left && button(say("explorer-show-move"), () => go(known + 1), { style: "small" }),
      linkButton(say("explorer-explore-there"), href, { style: "small" }),
    ),
  );
}
