// Where the site is. A static copy of it may be in any folder of any host.
import { byId, find } from "./dom.js";

const { dataset } = document.documentElement;

/** Whether this page is one of the files of `outflank site`, with no server behind it. */
export const isStatic = "static" in dataset;

const root = new URL(dataset.root ?? "/", location.href).pathname;

/**
 * The address of one of the site's pages or files.
 * @param {string} path As the server has it, such as "/review?game=K7MW3P".
 */
export function siteAddress(path) {
  if (path.startsWith("/api/")) return path;
  // A static page is its folder's index, and not every host adds the slash.
  return root + (isStatic ? path.replace(/^(\/[\w/-]*\w)(?=$|[?#])/, "$1/") : path).slice(1);
}

/** Whether the page's own address would mean another machine on another device. */
const onLocalAddress = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);

/** Where other devices reach this server. @param {import("#wire").Site} site */
export const publicOrigin = (site) => (onLocalAddress && site.share_origin) || location.origin;

/** Shows the notice `#loopback`, with the remedy, if no other device can follow a link. @param {import("#wire").Site} site */
export function warnOfLoopback(site) {
  byId("loopback").hidden = !(site.loopback_only && onLocalAddress);
  find("#loopback code", HTMLElement).textContent = `outflank serve --listen 0.0.0.0:${location.port || 80}`;
}
