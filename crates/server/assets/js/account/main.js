// Signing in and out, and all else that a player does about their account.
import { profileAddress, profileLink, rowText } from "../club/people.js";
import { knownMe, onMe, refreshMe } from "../players/me.js";
import { forgetAll, handOver } from "../players/owner.js";
import { progress, sync } from "../players/sync.js";
import { toast, toastError } from "../ui/announce.js";
import { api } from "../ui/api.js";
import { copy } from "../ui/clipboard.js";
import { byId, element, find } from "../ui/dom.js";
import { onSubmit } from "../ui/forms.js";
import { button, failure, refill } from "../ui/parts.js";
import { siteAddress } from "../ui/site-address.js";
import { Stored } from "../ui/storage.js";
import { say } from "../ui/words.js";

/** @import { Blocked, SignedIn } from "#wire" */

const KEPT_DEVICES = 40;

/** Proofs that this browser has been signed in, which say nothing of who. */
const devices = new Stored("devices", { initial: /** @type {string[]} */ ([]) });
/** A new recovery code, until the player has saved it. A reload must not lose it. */
const unsaved = new Stored("recovery-code", { initial: { name: "", code: "" }, perTab: true });

function currentView() {
  const me = knownMe();
  if (unsaved.get().code) return "code";
  if (me?.name) return "account";
  return me && (["register", "recover"].find((view) => location.hash === `#${view}`) ?? "sign-in");
}

/** @type {string | undefined} */
let shown;

function show() {
  const [me, view] = [knownMe(), currentView()];
  for (const part of document.querySelectorAll("[data-view]"))
    part.toggleAttribute(
      "hidden",
      !part
        .getAttribute("data-view")
        ?.split(" ")
        .includes(view ?? ""),
    );
  for (const choice of document.querySelectorAll("#choice input"))
    if (choice instanceof HTMLInputElement) choice.checked = choice.value === view;
  byId("own-data").hidden = !me?.id || view === "code" || view === "recover";
  byId("account-trouble").hidden = true;
  byId("own-name").textContent = me?.name ?? "";
  byId("own-profile").setAttribute("href", profileAddress(me?.name ?? ""));
  byId("sync-state").textContent = say("account-sync", { state: progress.state });

  const { name, code } = unsaved.get();
  if (byId("recovery-code").textContent !== code) byId("recovery-code").textContent = code;
  const file = say("account-code-file", { name, code, site: location.origin });
  byId("download-code").setAttribute(
    "href",
    `data:text/plain;charset=utf-8,${encodeURIComponent(`${file}\n`)}`,
  );
  if (view === shown) return;
  if (shown && (view === "code" || view === "account"))
    find(`section[data-view="${view}"] h1`, HTMLElement).focus();
  if (view === "account") history.replaceState(null, "", location.pathname + location.search);
  shown = view;
  showBlocked().catch(() => {});
}

async function showBlocked() {
  /** @type {Blocked} */
  const { names } = knownMe()?.id && shown !== "code" ? await api("/api/me/blocks") : { names: [] };
  const rows = names.map((name) => {
    const unblock = () =>
      api(`/api/me/blocks/${encodeURIComponent(name)}`, { method: "DELETE" })
        .then(showBlocked)
        .catch(toastError);
    return element(
      "li",
      {},
      rowText(profileLink(name)),
      button(say("account-unblock"), unblock, { style: "small" }),
    );
  });
  byId("blocked").hidden = names.length === 0;
  refill(find("#blocked ul", HTMLElement), ...rows);
}

/** Only the site's own pages can be named, so the address can send nobody elsewhere. */
function goOn() {
  const next = new URLSearchParams(location.search).get("next") ?? "";
  if (/^(club|g\/\w+)$/.test(next)) location.assign(siteAddress(`/${next}`));
}

/** @param {string} path @param {Record<string, unknown>} fields */
async function signIn(path, fields) {
  /** @type {SignedIn} */
  const {
    name,
    recovery_code: code,
    device,
  } = await api(path, { body: { ...fields, devices: devices.get() } });
  devices.update((all) => [device, ...all.filter((one) => one !== device)].slice(0, KEPT_DEVICES));
  if (code) unsaved.set({ name, code });
  await refreshMe().catch(toastError);
  if (!code) sync().then(goOn);
}

/** @param {boolean} everywhere */
async function signOut(everywhere) {
  await sync();
  await api("/api/logout", { body: { everywhere } });
  handOver({ id: null, name: null });
  toast(say("account-signed-out"));
  await refreshMe();
}

/** Once a form is accepted, no password stays in it. @param {string} id @param {(fields: Record<string, unknown>) => Promise<unknown>} send */
function onFields(id, send) {
  const form = find(`#${id}`, HTMLFormElement);
  onSubmit(form, async () => {
    await send(Object.fromEntries(new FormData(form)));
    form.reset();
    form.closest("details")?.removeAttribute("open");
  });
}

onFields("sign-in-form", (fields) => signIn("/api/login", fields));
onFields("register-form", (fields) => signIn("/api/accounts", fields));
onFields("recover-form", (fields) => signIn("/api/recover", fields));
onFields("new-code", (fields) => signIn("/api/me/recovery-code", fields));
onFields("change-password", async (body) => {
  await api("/api/me/password", { body });
  toast(say("account-password-changed"));
});
onFields("delete", async ({ password }) => {
  // A club's computer may have been left signed in.
  const name = knownMe()?.name;
  if (name) await api("/api/login", { body: { name, password, devices: devices.get() } });
  await api("/api/me", { method: "DELETE" });
  forgetAll();
  toast(say("account-deleted"));
  await refreshMe();
});
byId("sign-out").addEventListener("click", () => signOut(false).catch(toastError));
byId("sign-out-everywhere").addEventListener("click", () => signOut(true).catch(toastError));
byId("copy-code").addEventListener("click", () =>
  copy(unsaved.get().code, "Code", say("account-code-copied")),
);
byId("code-saved").addEventListener("click", () => {
  unsaved.set({ name: "", code: "" });
  goOn();
});
byId("choice").addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement) location.replace(`#${target.value}`);
});

function load() {
  refreshMe().catch((error) => {
    refill(byId("account-trouble"), failure(error, load));
    byId("account-trouble").hidden = false;
  });
}

addEventListener("hashchange", show);
progress.addEventListener("change", show);
unsaved.subscribe(show);
onMe(show);
load();
