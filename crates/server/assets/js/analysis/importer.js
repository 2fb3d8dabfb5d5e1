// Taking in a game or a position: typed, pasted anywhere on the page, chosen as a file or dropped.

import { sideName } from "../board/squares.js";
import { addressOf, queryOf } from "../study/address.js";
import { detailsOf } from "../study/details.js";
import { announce } from "../ui/announce.js";
import { api, messageOf } from "../ui/api.js";
import { byId, element, find, setAttributes } from "../ui/dom.js";
import { Stored } from "../ui/storage.js";
import { say, sayParts } from "../ui/words.js";

/** @import { Paste, PastedGame } from "#wire" */

/** The server's limit. Beyond it a browser may report a broken connection in place of the refusal. */
const MOST_BYTES = 1024 * 1024;
const MOVES_IN_TITLE = 8;

/** What is in the box, until a game has been taken from it. */
const draft = new Stored("import-draft", { initial: "", perTab: true });

/** The players, or failing that the first moves, or whose turn it is. @param {PastedGame} game */
function titleOf({ black, white, start, moves }) {
  if (black || white) {
    const [first, second] = [black ?? sideName("black"), white ?? sideName("white")];
    return sayParts("analysis-players", {
      black: element("bdi", {}, first),
      white: element("bdi", {}, second),
    });
  }
  const opening = moves.match(/../g)?.slice(0, MOVES_IN_TITLE).join(" ");
  return [
    opening ?? say("position-turn", { color: start?.endsWith("O") ? "white" : "black", passed: false }),
  ];
}

/** @param {PastedGame} game */
function factsOf({ event, date, result, start, moves }) {
  const size =
    start && !moves
      ? say("analysis-empty-squares", { count: start.split("-").length - 1 })
      : say("analysis-length", { count: moves.length / 2 });
  return [event, date, result, size].flatMap((fact) => (fact ? [element("bdi", {}, fact)] : []));
}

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
  let latest = 0;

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

  /** @param {Paste} paste @param {boolean} review */
  function offer({ games, problems, total }, review) {
    const values = {
      total,
      shown: games.length,
      of: games.some(({ moves }) => moves) ? "games" : "positions",
    };
    const heading =
      total > games.length ? say("analysis-choose-among-first", values) : say("analysis-choose", values);
    const rows = games.map((game, index) => {
      const row = element(
        "button",
        { type: "button" },
        element("b", {}, `${index + 1}. `, ...titleOf(game)),
        element("small", { class: "facts" }, ...factsOf(game)),
        ...game.notices.map((cause) =>
          element("small", { class: "import-notice" }, say("analysis-notice", { cause })),
        ),
      );
      row.addEventListener("click", () => {
        choices.querySelector("[aria-current]")?.removeAttribute("aria-current");
        row.setAttribute("aria-current", "true");
        take(game, review);
      });
      return row;
    });
    choices.replaceChildren(element("h3", { class: "eyebrow" }, heading), ...rows);
    complain(problems.map((cause) => say("analysis-skipped", { cause })).join("\n"));
    reveal();
    choices.querySelector("button")?.scrollIntoView({ block: "nearest" });
    announce(heading);
  }

  /** @param {string | File} body */
  async function read(body, review = false) {
    const turn = ++latest;
    complain("");
    choices.replaceChildren();
    form.setAttribute("aria-busy", "true");
    try {
      if (new Blob([body]).size > MOST_BYTES) throw new Error(say("analysis-too-large"));
      /** @type {Paste} */
      const paste = await api("/api/read", { body });
      if (turn !== latest) return;
      const [game] = paste.games;
      // Whatever the reader skipped or assumed is shown before going on.
      if (game && paste.total === 1 && paste.problems.length + game.notices.length === 0)
        await take(game, review);
      else offer(paste, review);
    } catch (error) {
      const typed = typeof body === "string";
      const cause = messageOf(error);
      if (turn === latest)
        complain(typed ? cause : say("analysis-bad-file", { name: body.name, cause }), typed);
    } finally {
      form.removeAttribute("aria-busy");
    }
  }

  /** @param {ClipboardEvent | DragEvent} event @param {DataTransfer | null} data */
  function receive(event, data) {
    const [sent] = data?.files ?? [];
    const pasted = data?.getData("text/plain");
    if (!sent && (!pasted || event.target instanceof HTMLTextAreaElement)) return;
    event.preventDefault();
    if (!sent) {
      text.value = pasted ?? "";
      draft.set(text.value);
    }
    read(sent ?? text.value);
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
    const [chosen] = file.files ?? [];
    if (chosen) read(chosen);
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
