import { say } from "../ui/words.js";
import { records } from "./records.js";

const RUN = 3;
const TOP_LEVEL = 10;

/**
 * The level to suggest when this browser's latest games against bots were a run of wins, or of losses, at `level`.
 * @param {import("#wire").Level | null | undefined} level
 * @returns {{ level: number, reason: string } | null}
 */
export function suggestion(level) {
  if (typeof level !== "number") return null;
  const results = records.get().flatMap(({ summary, seats, request }) => {
    const setUp = request?.start || request?.moves;
    if (summary?.opponent !== "bot" || summary.status !== "over" || summary.calledOff || setUp) return [];
    if (summary.level !== level || !summary.winner) return ["other"];
    return [summary.winner === seats[0]?.side ? "won" : "lost"];
  });
  const runOf = (/** @type {string} */ kind) =>
    results.slice(0, RUN).filter((result) => result === kind).length === RUN;
  if (runOf("won") && level < TOP_LEVEL)
    return { level: level + 1, reason: say("bot-run-of-wins", { count: RUN }) };
  if (runOf("lost") && level > 1)
    return { level: level - 1, reason: say("bot-run-of-losses", { count: RUN }) };
  return null;
}
