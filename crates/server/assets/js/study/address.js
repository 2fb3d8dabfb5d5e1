// Addresses that reproduce what a study page shows.

/**
 * @param {string} path
 * @param {Record<string, string | number | string[] | null | undefined>} fields Empty ones are left out.
 */
export function addressOf(path, fields) {
  const query = new URLSearchParams();
  for (const [name, values] of Object.entries(fields)) {
    for (const value of [values].flat()) if (value || value === 0) query.append(name, `${value}`);
  }
  return `${query}` ? `${path}?${query}` : path;
}

/** Puts an address in the address bar, so that a reload or Back returns to it. @param {string} address */
export function keepAddress(address) {
  try {
    history.replaceState(null, "", address);
  } catch {
    // Safari refuses after a hundred quick changes, which holding an arrow key reaches.
  }
}
