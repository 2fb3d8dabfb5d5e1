// The explorer: what people played in the position on show, in the games that a filter lets through.
import { collectionWords, fillForm, filterOf, offerCollections, requestOf } from "../archive/filter.js";
import { gamesWords } from "../archive/results.js";
import { api, isTemporary } from "../ui/api.js";
import { bdi, byId, find, setAria, setAttributes } from "../ui/dom.js";
import { failure, refill } from "../ui/parts.js";
import { isStatic } from "../ui/site-address.js";
import { Stored } from "../ui/storage.js";
import { say } from "../ui/words.js";
import { explorationParts } from "./explorer-view.js";

/** @import { Filter } from "../archive/filter.js" */

const preferences = new Stored("explorer", { initial: { open: false } });

/** @param {Filter} filter */
function filterFacts({ player, as: color, event, since = "", until = "", collection }) {
  const ends = since && until ? "both" : since ? "since" : "until";
  return [
    player,
    color && (player || collection === "mine") && say("explorer-as-color", { color }),
    event,
    (since || until) && say("explorer-period", { ends, since, until }),
    collection && collectionWords(collection),
  ].flatMap((fact) => (fact ? [bdi(fact)] : []));
}

/** @param {import("#wire").Exploration} exploration One with no games. @param {Filter} filter */
async function whyEmpty({ book }, filter) {
  const { player, collection } = filter;
  /** @type {import("#wire").Findings | null} */
  const found = player ? await api(requestOf("/api/archive", { player, collection })) : null;
  if (found?.total === 0) return say("archive-no-such-player");
  if (filterFacts(filter).length) return say("explorer-none-filtered");
  return book.length ? say("explorer-book-only") : say("explorer-nothing");
}

export class ExplorerPanel {
  #form = find("#explorer-form", HTMLFormElement);
  #area = byId("exploration");
  #open = false;
  /** @type {Filter} */
  #filter = {};
  /** @type {string | null} */
  #position = null;
  /** What is on show, or on its way. */
  #request = "";
  #hasCollections = false;
  /** @type {Record<string, { text: string }>} */
  #values = {};
  #play;

  /** @param {() => void} onChange Of what its `fields` say. @param {(square: string) => void} play */
  constructor(onChange, play) {
    this.#play = play;
    byId("toggle-explorer").addEventListener("click", () => {
      this.#open = !this.#open;
      preferences.set({ open: this.#open });
      onChange();
    });
    const choose = (/** @type {Filter} */ filter) => {
      [this.#filter, this.#open] = [filter, true];
      find("#explorer-filter", HTMLDialogElement).close();
      onChange();
    };
    byId("open-filter").addEventListener("click", () => {
      fillForm(this.#form, this.#filter);
      this.#fetchCollections();
    });
    byId("clear-filter").addEventListener("click", () => {
      choose({});
      byId("open-filter").focus({ preventScroll: true });
    });
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      choose(filterOf(new FormData(this.#form)));
    });
  }

  /** Takes its part of the page's address. @param {URLSearchParams} fields */
  choose(fields) {
    // An analysis link's `event` is its game's.
    const { event: _, ...filter } = filterOf(fields);
    this.#filter = filter;
    this.#open = !isStatic && (fields.has("explorer") || preferences.get().open);
  }

  /** Its part of the page's address. */
  get fields() {
    return { explorer: this.#open ? "open" : null, ...this.#filter };
  }

  /** @param {string | null} position */
  follow(position) {
    this.#position = position;
    const facts = filterFacts(this.#filter);
    setAria(byId("toggle-explorer"), "expanded", this.#open);
    setAttributes(find(".analysis", HTMLElement), { "data-exploring": this.#open });
    byId("explorer-body").hidden = !this.#open;
    byId("filtered").hidden = facts.length === 0;
    find("#filtered .facts", HTMLElement).replaceChildren(...facts);
    const request =
      this.#open && position ? requestOf("/api/explorer", this.#filter, { start: position }) : "";
    if (request === this.#request) return;
    this.#request = request;
    if (request) this.#load();
    else byId("explorer-count").textContent = "";
  }

  /** The engine's latest word on each square, for a position that the book lacks. @param {Record<string, { text: string }>} values */
  showValues(values) {
    this.#values = values;
    if (this.#area.hasAttribute("aria-busy")) return;
    for (const cell of this.#area.querySelectorAll("td[data-value]"))
      cell.textContent = values[cell.getAttribute("data-value") ?? ""]?.text ?? "";
  }

  async #load() {
    const [request, position] = [this.#request, this.#position];
    // The rows stay until the next ones come, but their moves belong to their own position.
    const play = (/** @type {string} */ square) => position === this.#position && this.#play(square);
    this.#area.setAttribute("aria-busy", "true");
    this.#fetchCollections();
    let [parts, count] = [/** @type {(Node | false)[]} */ ([]), ""];
    try {
      /** @type {import("#wire").Exploration} */
      const exploration = await api(request);
      const remark = exploration.games ? "" : await whyEmpty(exploration, this.#filter);
      [parts, count] = [explorationParts(exploration, play, remark), gamesWords(exploration.games)];
    } catch (error) {
      parts = [failure(error, isTemporary(error) ? () => this.#load() : null)];
    }
    if (request !== this.#request) return;
    this.#area.removeAttribute("aria-busy");
    byId("explorer-count").textContent = count;
    const byKeyboard = this.#area.querySelector("button:focus-visible");
    refill(this.#area, ...parts);
    byId("explorer-body").scrollTop = 0;
    if (byKeyboard) this.#area.querySelector("button")?.focus({ preventScroll: true });
    this.showValues(this.#values);
  }

  #fetchCollections() {
    if (this.#hasCollections) return;
    this.#hasCollections = true;
    offerCollections(this.#form).catch(() => {
      this.#hasCollections = false;
    });
  }
}
