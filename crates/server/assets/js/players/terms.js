// What pages say of a game's terms.

import { DAY_SECONDS } from "../ui/time.js";
import { say } from "../ui/words.js";

/** @import { ClockSetting } from "#wire" */

/** Such as 5+3. @param {ClockSetting | null} clock */
function clockWords(clock) {
  if (!clock) return say("game-clock-none");
  const { initial: seconds, increment } = clock;
  if (seconds >= DAY_SECONDS) return say("club-clock-days", { count: seconds / DAY_SECONDS });
  return seconds % 60 === 0
    ? `${seconds / 60}+${increment}`
    : say("game-clock-seconds", { seconds, increment });
}

/** @param {{ clock: ClockSetting | null, rated: boolean, balanced?: boolean }} terms */
export const termsWords = ({ clock, rated, balanced }) =>
  say("club-terms", {
    clock: clockWords(clock),
    kind: `${rated ? "rated" : "casual"}${balanced ? "-balanced" : ""}`,
  });
