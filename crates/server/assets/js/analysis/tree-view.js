// The moves of the analysis, with each variation indented under the move that it replaces.
import { COLOR_NAMES, opposite } from "../board/squares.js";
import { chip, element } from "../ui/dom.js";

/** @import { TreeNode } from "./tree.js" */

/**
 * @param {HTMLElement} area
 * @param {import("./tree.js").Study} study
 * @param {(node: TreeNode) => void} go
 */
export function drawTree(area, { root, node: current }, go) {
  const tabStop = current.parent ? current : root.children[0];

  /** @param {TreeNode} node */
  function moveButton(node) {
    const color = node.frame.last?.color ?? "black";
    const button = element(
      "button",
      {
        "aria-label": `${node.ply} ${node.square}, ${COLOR_NAMES[color]}`,
        "aria-current": node === current && "step",
        tabindex: node === tabStop ? 0 : -1,
      },
      element("span", { class: "move-number" }, `${node.ply} `),
      chip(color),
      node.square,
    );
    button.addEventListener("click", () => go(node));
    const pass = element("span", { class: "tree-pass" }, chip(opposite(color)), "pass");
    return node.frame.last?.forces_pass ? [button, pass] : [button];
  }

  /** @param {TreeNode | undefined} node @returns {HTMLElement[]} */
  function lineFrom(node) {
    if (!node) return [];
    const [main, ...others] = node.parent?.children ?? [];
    const variations = (node === main ? others : []).map((other) =>
      element("div", { class: "variation", role: "group", "aria-label": "Variation" }, ...lineFrom(other)),
    );
    return [...moveButton(node), ...variations, ...lineFrom(node.children[0])];
  }

  const hadFocus = area.contains(document.activeElement);
  area.replaceChildren(...lineFrom(root.children[0]));
  const shown = area.querySelector('[tabindex="0"]');
  if (!(shown instanceof HTMLElement)) return;
  area.scrollTop = shown.offsetTop - (area.clientHeight - shown.offsetHeight) / 2;
  if (hadFocus) shown.focus({ preventScroll: true });
}
