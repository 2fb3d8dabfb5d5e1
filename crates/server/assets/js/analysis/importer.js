// Taking in a game or a position: typed, pasted anywhere on the page, chosen as a file or dropped.
import { addressOf } from "../study/address.js";
import { announce } from "../ui/announce.js";
import { api, messageOf } from "../ui/api.js";
import { byId, element, find, setAttributes } from "../ui/dom.js";

/**
 * @typedef {import("../study/api.js").Transcript
 *   & Record<"black" | "white" | "event" | "date" | "result", string | null>
 *   & { prescribed: number, notices: string[] }} PastedGame
 * @typedef {{ games: PastedGame[], problems: string[], total: number }} Paste
 */

/** The server's limit. Beyond it a browser may report a broken connection in place of the refusal. */
const MOST_BYTES = 1024 * 1024;
const MOVES_IN_TITLE = 8;

/** What the analysis and the review keep of a record, besides its moves. @param {PastedGame} game */
export const detailsOf = ({ black, white, prescribed }) => ({ black, white, prescribed: prescribed || null });

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** The players, or failing that the first moves, or whose turn it is. @param {PastedGame} game */
function titleOf({ black, white, start, moves }) {
  if (black || white) return `${black ?? "Black"} – ${white ?? "White"}`;
  const opening = moves.match(/../g)?.slice(0, MOVES_IN_TITLE).join(" ");
  return opening ?? `${start?.endsWith("O") ? "White" : "Black"} to move`;
}

/** @param {PastedGame} game */
function factsOf({ event, date, result, start, moves }) {
  const empty = (start ?? "").split("-").length - 1;
  const size = start && !moves ? counted(empty, "empty square") : counted(moves.length / 2, "move");
  return [event, date, result, size].filter(Boolean).join(" · ");
}

/**
 * @param {object} page
 * @param {() => void} page.reveal Brings the form into view.
 * @param {(game: PastedGame) => Promise<void>} page.open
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
    const { start, moves } = game;
    if (review && moves) location.assign(addressOf("/review", { start, moves, ...detailsOf(game) }));
    else await open(game).catch((error) => complain(messageOf(error), false));
  }

  /** @param {Paste} paste @param {boolean} review */
  function offer({ games, problems, total }, review) {
    const all = counted(total, games.some(({ moves }) => moves) ? "game" : "position");
    const count = total > games.length ? `The first ${games.length} of ${all}` : all;
    const rows = games.map((game, index) => {
      const row = element(
        "button",
        { type: "button" },
        element("b", {}, `${index + 1}. `, element("bdi", {}, titleOf(game))),
        element("small", {}, factsOf(game)),
        ...game.notices.map((notice) => element("small", { class: "import-notice" }, messageOf(notice))),
      );
      row.addEventListener("click", () => {
        choices.querySelector("[aria-current]")?.removeAttribute("aria-current");
        row.ariaCurrent = "true";
        take(game, review);
      });
      return row;
    });
    choices.replaceChildren(element("h3", { class: "eyebrow" }, `${count}: choose one`), ...rows);
    complain(problems.map(messageOf).join("\n"));
    reveal();
    choices.querySelector("button")?.scrollIntoView({ block: "nearest" });
    announce(`${count}. Choose one.`);
  }

  /** @param {string | File} body */
  async function read(body, review = false) {
    const turn = ++latest;
    complain("");
    choices.replaceChildren();
    form.ariaBusy = "true";
    try {
      if (new Blob([body]).size > MOST_BYTES) throw new Error("That is more than the limit of 1 MiB.");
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
      if (turn === latest) complain(`${typed ? "" : `${body.name}: `}${messageOf(error)}`, typed);
    } finally {
      form.ariaBusy = null;
    }
  }

  /** @param {ClipboardEvent | DragEvent} event @param {DataTransfer | null} data */
  function receive(event, data) {
    const [sent] = data?.files ?? [];
    const pasted = data?.getData("text/plain");
    if (!sent && (!pasted || event.target === text)) return;
    event.preventDefault();
    if (!sent) text.value = pasted ?? "";
    read(sent ?? text.value);
  }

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
    document.body.dataset.dragging = "";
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
