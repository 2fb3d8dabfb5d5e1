// The four buttons that step through a game or a line, and their keys.
import { find, isShortcut, setAria } from "../ui/dom.js";

const STEPS = [
  { name: "first", key: "Home", by: Number.NEGATIVE_INFINITY },
  { name: "previous", key: "ArrowLeft", by: -1 },
  { name: "next", key: "ArrowRight", by: 1 },
  { name: "last", key: "End", by: Number.POSITIVE_INFINITY },
];

/**
 * @param {(index: number) => void} go Asks the page to show that many moves.
 * @returns {(index: number, length: number) => void} For the page to say how many of how many it shows.
 */
export function mountSteps(go) {
  let [index, length] = [0, 0];
  const steps = STEPS.map(({ name, key, by }) => {
    const button = find(`[data-step="${name}"]`, HTMLButtonElement);
    const target = () => Math.min(Math.max(index + by, 0), length);
    const take = () => target() !== index && go(target());
    button.addEventListener("click", take);
    return { button, key, target, take };
  });

  document.addEventListener("keydown", (event) => {
    const step = steps.find(({ key }) => key === event.key);
    if (!step || !isShortcut(event) || length === 0) return;
    event.preventDefault();
    step.take();
  });

  return (shown, all) => {
    [index, length] = [shown, all];
    for (const { button, target } of steps) setAria(button, "disabled", target() === index);
  };
}
