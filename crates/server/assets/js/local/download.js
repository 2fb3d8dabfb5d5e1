// Saving a file that this device may have to write itself.
import { toastError } from "../ui/announce.js";
import { send } from "../ui/api.js";
import { saveFile } from "../ui/download.js";

/** @param {string} address Of a route that answers with a file. */
export function download(address) {
  // An analysis may be too long for an address.
  const [path, fields] = address.split("?");
  const sent = path === "/api/download" ? send(path, { body: fields }) : send(address);
  return sent.then(saveFile).catch(toastError);
}
