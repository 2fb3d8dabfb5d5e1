// Three-way merging of JSON: what two devices have made of the value that they last agreed on.

/**
 * Settles a value that both have changed. `base` is undefined if they have never agreed.
 * @typedef {(base: any, local: any, remote: any) => any} Rule
 */

/** @param {unknown} value @returns {value is Record<string, unknown>} */
const isObject = (value) => typeof value === "object" && value !== null;

/** Whatever the order of their fields. @param {unknown} a @param {unknown} b @returns {boolean} */
export function same(a, b) {
  if (!isObject(a) || !isObject(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => same(a[key], b[key]));
}

/**
 * Undefined is a value that is not there. A change wins over a removal.
 * @param {any} base @param {any} local @param {any} remote @param {Rule} rule
 */
export function merge(base, local, remote, rule) {
  if (same(local, remote) || same(base, remote)) return local;
  if (same(base, local)) return remote;
  if (local === undefined || remote === undefined) return local === undefined ? remote : local;
  return rule(base, local, remote);
}

/** This device's choice, unless it is new to the account. @type {Rule} */
const chosen = (base, local, remote) => (base === undefined ? remote : local);

/** The one of which `measure` gives more. @param {(value: any) => number | string} measure @returns {Rule} */
export const greater = (measure) => (_, local, remote) => (measure(local) > measure(remote) ? local : remote);

/** An object, field by field. @param {Record<string, Rule>} rules @param {Rule} [others] @returns {Rule} */
export function fields(rules, others = chosen) {
  return (base, local, remote) => {
    if (!isObject(local) || !isObject(remote)) return chosen(base, local, remote);
    const merged = Object.keys({ ...remote, ...local }).map((key) => {
      const rule = (Object.hasOwn(rules, key) && rules[key]) || others;
      return [key, merge(base?.[key], local[key], remote[key], rule)];
    });
    return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
  };
}

/** An array, item by item. This device's new ones come last. @param {(item: any) => unknown} idOf @param {Rule} [rule] @returns {Rule} */
export function items(idOf, rule = chosen) {
  return (...all) => {
    const [base, local, remote] = all.map(
      (list) => new Map(Array.isArray(list) ? list.map((item) => [idOf(item), item]) : []),
    );
    const ids = new Set([...(remote?.keys() ?? []), ...(local?.keys() ?? [])]);
    const merged = [...ids].map((id) => merge(base?.get(id), local?.get(id), remote?.get(id), rule));
    return merged.filter((item) => item !== undefined);
  };
}
