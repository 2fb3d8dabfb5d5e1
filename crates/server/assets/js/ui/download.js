import { element } from "./dom.js";

/** The browser has read the file by then. */
const KEPT_MS = 60_000;

/** Saves an answer under the name that it gives. @param {Response} response */
export async function saveFile(response) {
  const name = /filename="(.+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  const href = URL.createObjectURL(await response.blob());
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
