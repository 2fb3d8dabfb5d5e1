// The moves of the analysis, with their comments, and each variation indented under the move that it replaces.
import { moveButton, passBy } from "../board/move-list.js";
import { drawingWords } from "../study/drawings.js";
import { passerBefore, resultWords } from "../study/words.js";
import { bdi, element, setAttributes } from "../ui/dom.js";
import { say } from "../ui/words.js";

/** @import { TreeNode } from "./tree.js" */

/**
 * @param {HTMLElement} area
 * @param {import("./tree.js").Study} study
 * @param {(node: TreeNode) => void} go
 */
export function drawTree(area, { start, root, node: current }, go) {
  const tabStop = current.parent ? current : root.children[0];

  /** A node's move, any pass after it, and its comment. @param {TreeNode} node */
  function entry(node) {
    const { frame, comment, ply } = node;
    const button = frame.last && moveButton(ply, frame.last);
    if (button) {
      setAttributes(button, {
        "aria-current": node === current && "step",
        tabindex: node === tabStop ? 0 : -1,
      });
      button.addEventListener("click", () => go(node));
    }
    const passer = passerBefore(frame, start);
    const remark = comment && element("p", { class: "tree-comment" }, bdi(comment));
    const drawn = node.drawings.map((one) =>
      element("span", { class: "visually-hidden" }, drawingWords(one)),
    );
    button?.toggleAttribute("data-drawn", drawn.length > 0);
    return [button, passer && passBy(passer), remark, ...drawn].flatMap((part) => part || []);
  }

  /** The line that goes on from a node, and the variations on it. @param {TreeNode} node @returns {HTMLElement[]} */
  function after({ next, result, variations }) {
    const others = variations.map((other) =>
      element(
        "div",
        { class: "variation", role: "group", "aria-label": say("analysis-variation") },
        ...entry(other),
        ...after(other),
      ),
    );
    if (next) return [...entry(next), ...others, ...after(next)];
    return result ? [element("p", { class: "tree-result" }, resultWords(result)), ...others] : [];
  }

  const hadFocus = area.contains(document.activeElement);
  area.replaceChildren(...entry(root), ...after(root));
  const shown = area.querySelector('[tabindex="0"]');
  if (!(shown instanceof HTMLElement)) return;
  // The move's comment follows it, so there is more room below than above.
  area.scrollTop = current.parent ? shown.offsetTop - (area.clientHeight - shown.offsetHeight) / 3 : 0;
  if (hadFocus) shown.focus({ preventScroll: true });
}
