// The club page's section: making a tournament, and finding one again.
import { leaveFor } from "../game/start.js";
import { api } from "../ui/api.js";
import { byId, element, find } from "../ui/dom.js";
import { field, onSubmit } from "../ui/forms.js";
import { iconButton } from "../ui/parts.js";
import { siteAddress } from "../ui/site-address.js";
import { say } from "../ui/words.js";
import { tournamentFor } from "./find.js";
import { forget, keep, keyring } from "./keys.js";

const making = find("#new-tournament", HTMLFormElement);
const finding = find("#find-tournament", HTMLFormElement);

onSubmit(making, () =>
  leaveFor(async () => {
    const name = field(making, "name").value;
    /** @type {import("#wire").TournamentMade} */
    const { code, token } = await api("/api/tournaments", {
      body: { name, venue: field(making, "venue").value },
    });
    keep(code, { name, organiser: token });
    return siteAddress(`/t/${code}${keyring.unsaved ? `#key=${token}` : ""}`);
  }),
);

onSubmit(finding, () =>
  leaveFor(async () => {
    const address = await tournamentFor(field(finding, "code").value);
    if (!address) throw new Error(say("tournament-unknown"));
    return address;
  }),
);

/** Those that the cookie has joined, perhaps on another device. @type {import("#wire").JoinedTournament[]} */
let joined = [];

/** @param {string} code @param {import("./keys.js").Keys} keys */
function row(code, { name = code, organiser, changed }) {
  const remove = () => (!organiser || confirm(say("event-forget-question", { name }))) && forget(code);
  const isOnlyHere = changed !== undefined && (organiser || joined.every((one) => one.code !== code));
  return element(
    "li",
    {},
    element("a", { href: siteAddress(`/t/${code}`) }, name),
    organiser && element("span", { class: "badge" }, say("event-organiser")),
    isOnlyHere && iconButton("close", say("event-forget", { name }), remove),
  );
}

function drawList() {
  const kept = Object.entries(keyring.get()).sort(([, a], [, b]) => (b.changed ?? 0) - (a.changed ?? 0));
  const others = joined.filter(({ code }) => !(code in keyring.get()));
  const list = byId("own-tournaments");
  list.replaceChildren(
    ...kept.map(([code, keys]) => row(code, keys)),
    ...others.map(({ code, name }) => row(code, { name })),
  );
  list.hidden = list.childElementCount === 0;
}

drawList();
keyring.subscribe(drawList);
joined = await api("/api/tournaments").catch(() => []);
drawList();
