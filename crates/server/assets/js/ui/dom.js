// Building and finding elements. Text only ever enters a page as text nodes.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * Sets attributes: `true` sets an empty one, and `false`, `null` and `undefined` remove it.
 * @param {Element} target
 * @param {Attributes} attributes
 */
export function setAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : value === false ? null : (value?.toString() ?? null);
    if (text === null) target.removeAttribute(name);
    else if (target.getAttribute(name) !== text) target.setAttribute(name, text);
  }
}

/** @typedef {"busy" | "current" | "disabled" | "expanded" | "invalid" | "pressed"} AriaState */

/**
 * Firefox 115 lacks the properties for these, such as `ariaDisabled`.
 * @param {Element} target
 * @param {AriaState} state
 * @param {boolean} on
 */
export const setAria = (target, state, on) => setAttributes(target, { [`aria-${state}`]: `${on}` });

/** @param {Element} target @param {AriaState} state */
export const hasAria = (target, state) => target.getAttribute(`aria-${state}`) === "true";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Node | string | false | null | undefined)} children Empty ones are left out.
 */
export function element(tag, attributes = {}, ...children) {
  const created = document.createElement(tag);
  setAttributes(created, attributes);
  for (const child of children) if (child) created.append(child);
  return created;
}

/**
 * The element that the page's template is known to contain.
 * @template {Element} Type
 * @param {string} selector
 * @param {new () => Type} type
 * @param {ParentNode} [root]
 * @returns {Type}
 */
export function find(selector, type, root = document) {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} at ${selector}`);
  return found;
}

/** @param {string} id Of an element that the page's template is known to contain. */
export const byId = (id) => find(`#${id}`, HTMLElement);

/** @param {string} tag @param {Attributes} attributes */
export function svgElement(tag, attributes) {
  const created = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(created, attributes);
  return created;
}

/** @param {string} name One of the symbols in templates/icons.html. */
export function icon(name) {
  const svg = svgElement("svg", { class: "icon", "aria-hidden": "true" });
  svg.append(svgElement("use", { href: `#icon-${name}` }));
  return svg;
}

/**
 * A small disc to stand beside text.
 * @param {import("#wire").Color} color
 */
export function chip(color) {
  return element("i", { class: "chip", "data-color": color });
}

/** A user's text, whose direction must not reach the words around it. @param {Node | string} text */
export const bdi = (text) => element("bdi", {}, text);

/**
 * Whether a key press is free to act as a shortcut for the whole page.
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return false;
  return !(event.target instanceof Element && event.target.closest("input, textarea, dialog[open]"));
}
