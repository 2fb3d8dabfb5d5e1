// Taking in a game or a position: typed, pasted anywhere on the page, chosen as a file or dropped.

import { addressOf, queryOf } from "../study/address.js";
import { detailsOf } from "../study/details.js";
import { messageOf } from "../ui/api.js";
import { byId, find, setAttributes } from "../ui/dom.js";
import { Stored } from "../ui/storage.js";
import { say } from "../ui/words.js";
import { PastedGames } from "./pasted-games.js";
import { readAll } from "./reading.js";

/** @import { PastedGame } from "#wire" */

/** A longer text does not fit the browser's storage, and makes the box slow. */
const LONGEST_DRAFT = 1024 * 1024;

/** What is in the box, until a game has been taken from it. */
const draft = new Stored("import-draft", { initial: "", perTab: true });

/**
 * @param {object} page
 * @param {() => void} page.reveal Brings the form into view.
 * @param {(fields: URLSearchParams) => Promise<void>} page.open Takes the fields of a link.
 */
export function mountImporter({ reveal, open }) {
  const form = find("#import", HTMLFormElement);
  const text = find("textarea", HTMLTextAreaElement, form);
  const file = find('[type="file"]', HTMLInputElement, form);
  const problem = byId("import-error");
  const choices = byId("import-games");
  let reading = new AbortController();

  /** @param {string} message */
  function complain(message, aboutText = true) {
    problem.textContent = message;
    setAttributes(text, { "aria-invalid": Boolean(message) && aboutText && "true" });
    if (message) reveal();
  }

  /** @param {PastedGame} game @param {boolean} review */
  async function take(game, review) {
    const fields = { start: game.start, moves: game.moves, ...detailsOf(game) };
    try {
      if (review && game.moves) location.assign(addressOf("/review", fields));
      else await open(queryOf({ ...fields, line: game.lines, comment: game.comments }));
      draft.set("");
    } catch (error) {
      complain(messageOf(error), false);
    }
  }

  /** @param {string | File[]} source */
  async function read(source, review = false) {
    reading.abort();
    reading = new AbortController();
    const { signal } = reading;
    complain("");
    choices.replaceChildren();
    form.setAttribute("aria-busy", "true");
    try {
      /** @type {PastedGames | undefined} */
      let list;
      for await (const { games, problems, skipped, done } of readAll(source, signal)) {
        if (signal.aborted) return;
        const [game] = games;
        // Whatever the reader skipped or assumed is shown before going on.
        if (!list && done && game && games.length + skipped + game.notices.length === 1)
          return await take(game, review);
        const isFirst = !list;
        list ??= new PastedGames(choices, (chosen) => take(chosen, review));
        list.add(games, done);
        const others =
          skipped > problems.length
            ? [say("analysis-more-skipped", { count: skipped - problems.length })]
            : [];
        if (done)
          complain([...problems.map((cause) => say("analysis-skipped", { cause })), ...others].join("\n"));
        if (!isFirst) continue;
        reveal();
        choices.querySelector("button")?.scrollIntoView({ block: "nearest" });
      }
    } catch (error) {
      if (signal.aborted) return;
      const cause = messageOf(error);
      if (typeof source === "string") complain(cause);
      else
        complain(say("analysis-bad-file", { name: source.map(({ name }) => name).join(" "), cause }), false);
    } finally {
      if (!signal.aborted) form.removeAttribute("aria-busy");
    }
  }

  /** @param {ClipboardEvent | DragEvent} event @param {DataTransfer | null} data */
  function receive(event, data) {
    const files = [...(data?.files ?? [])];
    const pasted = data?.getData("text/plain") ?? "";
    const { target } = event;
    const isLong = pasted.length > LONGEST_DRAFT;
    const isTyping = target instanceof Element && target.matches("textarea, input:not([type])");
    if (files.length === 0 && (!pasted || (isTyping && !(isLong && target === text)))) return;
    event.preventDefault();
    if (files.length === 0) {
      text.value = isLong ? "" : pasted;
      draft.set(text.value);
    }
    read(files.length ? files : pasted);
  }

  text.value ||= draft.get();
  text.addEventListener("input", () => draft.set(text.value));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    read(text.value, event.submitter?.getAttribute("value") === "review");
  });
  text.addEventListener(
    "keydown",
    (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && form.requestSubmit(),
  );
  byId("choose-file").addEventListener("click", () => file.click());
  file.addEventListener("change", () => {
    if (file.files?.length) read([...file.files]);
    file.value = "";
  });
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.dataset.dragging = say("analysis-drop");
  });
  document.addEventListener("dragleave", () => delete document.body.dataset.dragging);
  document.addEventListener("drop", (event) => {
    delete document.body.dataset.dragging;
    receive(event, event.dataTransfer);
  });

  return {
    focus: () => text.focus(),

    /** Offers text that could not be read for mending. @param {string} written @param {unknown} error */
    reject(written, error) {
      text.value = written;
      complain(messageOf(error));
    },
  };
}
