// Every board of an online round, as large as fits.
import { ReversiBoard } from "../board/board.js";
import { timeWords } from "../game/words.js";
import { api } from "../ui/api.js";
import { bdi, chip, element, setAttributes } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";
import { siteAddress } from "../ui/site-address.js";
import { sleep } from "../ui/time.js";
import { say } from "../ui/words.js";
import { nameOf } from "./facts.js";

/** @import { Color, TournamentBoard, TournamentBoards, TournamentTable } from "#wire" */

const ASK_EVERY_MS = 1000;
/** A tile's height by its width, as tournament-wall.css lays it out. */
const TILE_SHAPE = 1.27;
const SMALLEST_TILE_PX = 96;

/** @param {import("./live.js").Live} live @param {HTMLElement} area */
export function mountBoards(live, area) {
  /** @type {TournamentBoards} */
  let latest = { round: 0, boards: [] };
  /** The version of the tournament at which the boards were last asked for. */
  let askedAt = 0;

  /** @param {TournamentTable} table @param {TournamentBoard} board */
  function tile(table, board) {
    /** @param {Color} color */
    function side(color) {
      const { result } = table;
      const clock = !result && board.time_left && element("time", {}, timeWords(board.time_left[color]));
      const state = { "data-turn": !result && board.to_move === color, "data-won": result?.winner === color };
      const count = element("b", {}, `${(result ?? board)[color]}`);
      return element("p", state, chip(color), bdi(nameOf(live.state, table[color])), clock, count);
    }
    const picture = new ReversiBoard();
    setAttributes(picture, {
      picture: true,
      bare: true,
      label: say("event-watch-table", { table: table.table }),
    });
    const link = { href: siteAddress(`/g/${table.game}`), "data-key": table.game };
    return element("a", link, side("black"), picture, side("white"));
  }

  function draw() {
    const tables = live.state.rounds[latest.round - 1]?.tables ?? [];
    const tiles = latest.boards.flatMap((board) => {
      const table = tables[board.table - 1];
      return table ? [{ table, board }] : [];
    });
    redraw(area, ...tiles.map(({ table, board }) => tile(table, board)));
    area.querySelectorAll("reversi-board").forEach((picture, index) => {
      const { board, last } = tiles[index]?.board ?? {};
      if (board) picture.show({ board, last: last ? { square: last, flips: [] } : null });
    });
    fit();
  }

  function fit() {
    const count = area.childElementCount;
    const widthWith = (/** @type {number} */ columns) =>
      Math.min(area.clientWidth / columns, area.clientHeight / Math.ceil(count / columns) / TILE_SHAPE);
    const widths = Array.from({ length: count }, (_, index) => widthWith(index + 1));
    area.style.setProperty("--tile", `${Math.floor(Math.max(SMALLEST_TILE_PX, ...widths))}px`);
  }

  async function follow() {
    for (;;) {
      const { version, rounds } = live.state;
      const mayHaveChanged = askedAt !== version || !rounds.at(-1)?.complete;
      if (!area.hidden && !document.hidden && mayHaveChanged) {
        // The page's own warning tells of a lost connection.
        const boards = await api(`${live.path}/boards`).catch(() => null);
        if (boards) [latest, askedAt] = [boards, version];
        draw();
      }
      await sleep(ASK_EVERY_MS);
    }
  }

  addEventListener("resize", fit);
  follow();
}
