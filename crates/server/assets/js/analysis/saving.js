// Keeping the analysis as a study. A save names the revision that it builds on, so it never overwrites another unseen.
import { addressOf, queryOf } from "../study/address.js";
import { openingOf } from "../study/words.js";
import { toast, toastError } from "../ui/announce.js";
import { ApiError, api, isTemporary, messageOf } from "../ui/api.js";
import { copy } from "../ui/clipboard.js";
import { byId, find } from "../ui/dom.js";
import { showProblem } from "../ui/forms.js";
import { say } from "../ui/words.js";
import { contentOf, isEdited, studyOf } from "./link.js";

/**
 * @import { SavedStudy } from "#wire"
 * @import { Study } from "./tree.js"
 */

/** The server's limit. */
const LONGEST_NAME = 80;

/** @param {string} id */
const pathOf = (id) => `/api/studies/${encodeURIComponent(id)}`;

/**
 * The analysis in an address. One that names a study and a `revision` holds edits to it that are not saved yet.
 * @param {URLSearchParams} fields
 */
export async function studyAt(fields) {
  const id = fields.get("study");
  if (!id) return studyOf(fields);
  /** @type {SavedStudy} */
  let saved;
  try {
    saved = await api(pathOf(id));
  } catch (error) {
    if (isTemporary(error)) throw error;
    const orphan = await studyOf(fields.has("revision") ? fields : new URLSearchParams());
    return { ...orphan, problems: [messageOf(error), ...orphan.problems] };
  }
  const stored = new URLSearchParams(saved.fields);
  if (fields.has("revision")) {
    const revision = Number(fields.get("revision")) || 0;
    return { ...(await studyOf(fields)), saved: { ...saved, revision, content: `${stored}` } };
  }
  stored.set("at", fields.get("at") ?? "");
  const study = await studyOf(stored);
  return { ...study, saved: { ...saved, content: contentOf(study) } };
}

/**
 * @param {object} page
 * @param {() => Study} page.current
 * @param {() => void} page.onChange
 * @param {(study: Study) => void} page.replace
 * @returns {() => void} Brings the study's card up to date.
 */
export function mountSaving({ current, onChange, replace }) {
  const sheet = find("#study-sheet", HTMLDialogElement);
  const name = find("#study-name", HTMLInputElement);
  /** @type {Study | null} The one whose last save met a later revision. */
  let conflicted = null;
  let saving = false;

  /** @param {{ name: string, asCopy?: boolean, overwrites?: boolean }} wish */
  async function save({ name, asCopy, overwrites }) {
    if (saving) return;
    saving = true;
    const study = current();
    const content = contentOf(study);
    const own = study.saved?.own && !asCopy ? study.saved : null;
    try {
      /** @type {{ revision: number } | null} */
      const base = own && overwrites ? await api(pathOf(own.id)) : own;
      const body = { name, fields: [...new URLSearchParams(content)], revision: base?.revision };
      /** @type {SavedStudy} */
      const saved = await api(own ? pathOf(own.id) : "/api/studies", { body });
      [study.saved, conflicted] = [{ ...saved, content }, null];
      sheet.close();
      toast(say("studies-saved"));
    } catch (error) {
      if (error instanceof ApiError && error.code === "conflict") {
        conflicted = study;
        sheet.close();
      } else if (sheet.open) showProblem(byId("study-error"), messageOf(error));
      else toastError(error);
    }
    saving = false;
    onChange();
    if (conflicted === study) byId("conflict").scrollIntoView({ block: "nearest" });
  }

  const savedName = () => current().saved?.name ?? "";
  /** A copy of one's own study needs a name that tells them apart. @param {string} wanted */
  function saveCopy(wanted) {
    const isTaken = current().saved?.own && wanted === savedName();
    const name = isTaken ? say("studies-copy-name", { name: wanted }) : wanted;
    save({ name: [...name].slice(0, LONGEST_NAME).join(""), asCopy: true });
  }

  /** @type {Record<string, () => unknown>} */
  const presses = {
    "open-study": () => {
      name.value = savedName() || (openingOf(current().root.end.frame) ?? "");
      byId("study-error").textContent = "";
      name.select();
    },
    "save-study": () => save({ name: savedName() }),
    "copy-study": () => saveCopy(name.value.trim()),
    "copy-conflicted": () => saveCopy(savedName()),
    "replace-saved": () => save({ name: savedName(), overwrites: true }),
    "open-saved": () => studyAt(queryOf({ study: current().saved?.id })).then(replace, toastError),
    "copy-study-link": () =>
      copy(location.origin + addressOf("/analysis", { study: current().saved?.id }), "Link"),
  };
  for (const [id, press] of Object.entries(presses)) byId(id).addEventListener("click", press);
  byId("study-form").addEventListener("submit", (event) => {
    event.preventDefault();
    save({ name: name.value });
  });
  // The edits are only in the address, which a link leaves behind.
  addEventListener(
    "beforeunload",
    (event) => current()?.saved?.own && isEdited(current()) && event.preventDefault(),
  );

  return () => {
    const study = current();
    const { saved } = study;
    const needsSaving = isEdited(study) || !saved?.own;
    byId("saved-study").hidden = !saved;
    byId("conflict").hidden = conflicted !== study;
    byId("copy-study-link").hidden = !saved;
    find("#copy-study-link small", HTMLElement).textContent = isEdited(study)
      ? say("studies-copy-link-unsaved")
      : say("studies-copy-link-detail");
    byId("copy-study").hidden = !saved?.own;
    const label = saved?.own === false ? say("studies-save-copy") : say("studies-save");
    for (const id of ["save-study", "submit-study"]) byId(id).textContent = label;
    byId("save-study").hidden = !needsSaving || conflicted === study;
    byId("study-is-saved").hidden = needsSaving;
    byId("study-is-edited").hidden = !isEdited(study);
    byId("study-title").textContent = savedName();
    byId("drill-study").hidden = isEdited(study);
    byId("drill-study").setAttribute("href", addressOf("/drill", { study: saved?.id }));
  };
}
