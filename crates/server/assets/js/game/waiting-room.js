// Before a friend game starts: the invitation for its host, and the Join button for everyone else.

import { opposite } from "../board/squares.js";
import { toastError } from "../ui/announce.js";
import { copy } from "../ui/clipboard.js";
import { byId, find, setAttributes } from "../ui/dom.js";
import { publicOrigin, warnOfLoopback } from "../ui/site-address.js";
import { say } from "../ui/words.js";
import { keepName, rename } from "./naming.js";
import { recordOf } from "./records.js";
import { gameLink } from "./sharing.js";
import { preferences } from "./start.js";
import { timeControlWords } from "./words.js";

/** @param {import("./page.js").Game} game @param {import("../board/board.js").ReversiBoard} board */
export function mountWaitingRoom({ session, onChange }, board) {
  const page = find(".game", HTMLElement);
  const isWaiting = () => session.state.status === "waiting" && session.connection !== "gone";
  onChange(() => setAttributes(page, { "data-status": isWaiting() && "waiting" }));
  if (session.state.status !== "waiting") return;

  const invite = byId("invite");
  const join = find("#join", HTMLFormElement);
  const name = find("input", HTMLInputElement, join);
  const hostName = find("#host-name", HTMLInputElement);
  const resume = find("#resume", HTMLButtonElement);
  const { state } = session;
  const host = state.players.black.seated ? "black" : "white";
  const hostToken = recordOf(state.code)?.seats[0]?.token;

  /** @param {HTMLElement} card @param {import("#wire").Color} color */
  function showTerms(card, color) {
    const terms = { side: color, clock: timeControlWords(state.clock) };
    find(".room-terms span", HTMLElement, card).textContent =
      state.start || state.preset_moves > 0
        ? say("game-terms-from-position", terms)
        : say("game-terms", terms);
  }

  showTerms(invite, host);
  find("#invite-link", HTMLInputElement).value = gameLink(state);
  find("img", HTMLImageElement, invite).src =
    `/g/${state.code}/qr.svg?${new URLSearchParams({ origin: publicOrigin(state) })}`;
  warnOfLoopback(state);
  byId("copy-invite").addEventListener("click", () => copy(gameLink(state), "Link"));
  for (const [id, address] of Object.entries({ cancel: "/", "change-terms": "/#options" })) {
    byId(id).addEventListener("click", async () => {
      await session.send("abort");
      if (session.state.status === "over") location.assign(address);
    });
  }
  hostName.value = state.players[host].name ?? "";
  hostName.addEventListener("change", () => rename(session, hostName.value));

  showTerms(join, opposite(host));
  name.value = preferences.get().name;
  resume.hidden = hostToken === undefined;
  resume.addEventListener("click", () => session.sit(hostToken ?? "").catch(toastError));
  join.addEventListener("submit", (event) => {
    event.preventDefault();
    keepName(name.value);
    const byKeyboard = join.querySelector("button:focus-visible");
    session
      .join()
      .then(() => byKeyboard && board.focusSquare())
      .catch(toastError);
  });

  onChange(() => {
    const waiting = isWaiting();
    const inviter = session.state.players[host].name ?? "";
    find("h2", HTMLElement, join).textContent = say("game-invites", { named: inviter !== "", name: inviter });
    invite.hidden = !waiting || !session.you;
    join.hidden = !waiting || Boolean(session.you) || session.seating;
    byId("seating").hidden = !waiting || !session.seating;
  });
}
