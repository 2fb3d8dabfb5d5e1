// The player's studies.
import { forgetStudy } from "../drill/kept.js";
import { addressOf } from "../study/address.js";
import { toastError } from "../ui/announce.js";
import { api } from "../ui/api.js";
import { momentWords } from "../ui/dates.js";
import { bdi, byId, element } from "../ui/dom.js";
import { failure, iconButton, refill, waiting } from "../ui/parts.js";
import { say } from "../ui/words.js";

/** @param {import("#wire").ListedStudy} study */
function item({ id, name, saved_at: savedAt }) {
  const to = (/** @type {string} */ path) => addressOf(path, { study: id });
  const remove = () =>
    confirm(say("studies-delete-question", { name })) &&
    api(`/api/studies/${id}`, { method: "DELETE" })
      .then(() => forgetStudy(id))
      .then(load, toastError);
  return element(
    "li",
    {},
    element(
      "a",
      { href: to("/analysis") },
      element("b", {}, bdi(name)),
      element(
        "small",
        {},
        element("time", { datetime: new Date(savedAt).toISOString() }, momentWords(savedAt)),
      ),
    ),
    element(
      "a",
      { class: "button small", href: to("/drill"), "aria-label": say("openings-drill-named", { name }) },
      say("openings-drill-short"),
    ),
    iconButton("trash", say("studies-delete", { name }), remove),
  );
}

async function load() {
  try {
    /** @type {import("#wire").StudyList} */
    const { studies } = await api("/api/studies");
    const list = element("ul", { class: "card game-links study-links" }, ...studies.map(item));
    refill(byId("studies"), studies.length ? list : element("p", { class: "notice" }, say("studies-none")));
  } catch (error) {
    refill(byId("studies"), failure(error, load));
  }
}

refill(byId("studies"), waiting(say("studies-loading")));
// Also when Back restores the page.
addEventListener("pageshow", load);
