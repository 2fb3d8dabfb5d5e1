// Keeps one edition of the site, which is a version in a language, in a cache of its own.
//
// The address of every file holds its version or digest, so a page can only ever get the files that it was made for.

/**
 * @typedef {object} Edition
 * @property {string} version
 * @property {string} language
 * @property {boolean} isStatic
 * @property {string[]} pages Relative to the scope, as are the files.
 * @property {[address: string, integrity: string][]} files
 */

/** @type {Edition} The server writes it in here. */
const EDITION = JSON.parse("EDITION");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const OWN_CACHE = `${scope} ${EDITION.version} ${EDITION.language}`;
/** The engine and its data, which most editions share. */
const KIT = `${scope} kit`;
/** Holds the names of the caches that are "installed" and "active". */
const NOTES = `${scope} notes`;

const GAME_PAGE = /\/(g\/[^/]+|play\/?)$/;
/** How long the network has for a page that is kept, and for one that is not. */
const PATIENCE_MS = { kept: 3000, other: 10_000 };
/** A network that has hung is not waited for again so soon, if the page is kept. */
const ABSENCE_MS = 30_000;
let absentUntil = 0;

/** @param {string} name */
const noted = async (name) => (await caches.match(name, { cacheName: NOTES }))?.text();
/** @param {string} name */
const noteOwnCache = async (name) => (await caches.open(NOTES)).put(name, new Response(OWN_CACHE));

/** One key for a page, whatever its query and however a static host spells it. @param {string} address */
function keyOf(address) {
  const { origin, pathname } = new URL(address, scope);
  return origin + pathname.replace(/\/(index\.html)?$/, "");
}

/** @param {Edition["files"][number]} file */
async function keepFile([address, integrity]) {
  const cache = await caches.open(address.startsWith("kit/") ? KIT : OWN_CACHE);
  if (await cache.match(address, { ignoreVary: true })) return;
  const response = await fetch(address, { integrity }).catch(() =>
    fetch(address, { integrity, cache: "reload" }),
  );
  await cache.put(address, response);
}

/** @param {Cache} cache @param {string} page */
async function keepPage(cache, page) {
  if (await cache.match(keyOf(page))) return;
  const response = await fetch(`./${page}?lang=${EDITION.language}`, { cache: "no-cache" });
  const html = await response.text();
  if (!html.includes(`assets/${EDITION.version}/`) || !html.includes("</html>") || !response.ok)
    throw new Error(`${page} is cut off, or of another version`);
  const headers = [...response.headers].filter(([name]) => !/^(content-(encoding|length)|vary)$/.test(name));
  // The lessons take megabytes as they are.
  const packed = new Blob([html]).stream().pipeThrough(new CompressionStream("gzip"));
  await cache.put(keyOf(page), new Response(await new Response(packed).blob(), { headers }));
}

/** @param {string} address @param {string | undefined} cacheName */
async function keptPage(address, cacheName) {
  const packed = await caches.match(keyOf(address), { cacheName });
  return packed && new Response(packed.body?.pipeThrough(new DecompressionStream("gzip")), packed);
}

/** What a failed attempt has fetched stays for the next. A few at a time leave the line free for the player. */
async function install() {
  const cache = await caches.open(OWN_CACHE);
  const tasks = [
    ...EDITION.files.map((file) => () => keepFile(file)),
    ...EDITION.pages.map((page) => () => keepPage(cache, page)),
  ].values();
  const work = async () => {
    for (const task of tasks) await task();
  };
  const working = [work(), work(), work()];
  // One that went on after another had failed would fill the room that `giveUp` frees.
  await Promise.allSettled(working);
  await Promise.all(working);
  await cache.put("files", new Response(EDITION.files.join()));
  await noteOwnCache("installed");
}

/** Half an edition must not take the room that games and progress need. @param {Error} error */
async function giveUp(error) {
  if (error.name === "QuotaExceededError") {
    // This comes first, since with no room even tidying up can fail.
    for (const page of await worker.clients.matchAll({ includeUncontrolled: true }))
      page.postMessage("storage");
    await keepOnly([await noted("active")]);
  }
  throw error;
}

/** Drops every other edition, and the parts of the kit that only those need. @param {(string | undefined)[]} editions */
async function keepOnly(editions) {
  for (const name of await caches.keys())
    if (name.startsWith(`${scope} `) && ![NOTES, KIT, ...editions].includes(name)) await caches.delete(name);
  const lists = editions.map(
    async (cacheName) => cacheName && (await caches.match("files", { cacheName }))?.text(),
  );
  const [needed, kit] = [(await Promise.all(lists)).join(), await caches.open(KIT)];
  for (const kept of await kit.keys())
    if (!needed.includes(kept.url.slice(scope.length))) await kit.delete(kept);
}

/** The edition before stays too, for its pages that are still open. */
async function activate() {
  await keepOnly([OWN_CACHE, await noted("active")]);
  await noteOwnCache("active");
  await worker.clients.claim();
}

/** Going to another page, with no game open, is the quiet moment at which a new edition takes over. @param {string} address */
async function cacheFor(address) {
  const { waiting } = worker.registration;
  if (!waiting) return OWN_CACHE;
  const open = await worker.clients.matchAll({ type: "window" });
  const isQuiet = ![address, ...open.map(({ url }) => url)].some((url) => GAME_PAGE.test(keyOf(url)));
  if (isQuiet) waiting.postMessage("take over");
  // A server has been sending the new pages already, and a game must not go back to an older version.
  return isQuiet || !EDITION.isStatic ? noted("installed") : OWN_CACHE;
}

/** @param {Request} request */
async function page(request) {
  const cacheName = await cacheFor(request.url);
  const kept = await keptPage(request.url, cacheName);
  if (EDITION.isStatic) {
    const address = new URL(request.url);
    // The page's own addresses are relative to its folder.
    if (kept && !/\/(index\.html)?$/.test(address.pathname))
      return Response.redirect(Object.assign(address, { pathname: `${address.pathname}/` }));
    // The host may have dropped the files of a page that it still sends.
    return kept ?? fetch(request);
  }
  if (kept && Date.now() < absentUntil) return kept;
  const tooLate = new Promise((resume) => setTimeout(resume, PATIENCE_MS[kept ? "kept" : "other"], null));
  const response = /** @type {Response | null | undefined} */ (
    await Promise.race([fetch(request), tooLate]).catch(() => undefined)
  );
  if (response === null) absentUntil = Date.now() + ABSENCE_MS;
  // As in local/clearance.js, which a service worker cannot import in Firefox.
  const isFromProxy = response && response.status >= 502 && !response.headers.has("Content-Security-Policy");
  if (response && !isFromProxy) return response;
  return kept ?? (await keptPage("offline", cacheName)) ?? Response.error();
}

/** @param {Request} request */
async function file(request) {
  const kept = await caches.match(request.url, { ignoreVary: true });
  if (!kept) return fetch(request);
  if (request.cache !== "reload" || !request.url.startsWith(`${scope}kit/`)) return kept;
  // A worker has found the kept copy corrupt.
  const fresh = await fetch(request);
  await (await caches.open(KIT)).put(request.url, fresh.clone());
  return fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(install().catch(giveUp)));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.slice(scope.length);
  if (request.method !== "GET" || !request.url.startsWith(scope) || path.startsWith("api/")) return;
  const answer = request.mode === "navigate" ? page : /^(assets|kit)\//.test(path) && file;
  // A fault of the storage must not take the site with it.
  if (answer) event.respondWith(answer(request).catch(() => fetch(request)));
});
