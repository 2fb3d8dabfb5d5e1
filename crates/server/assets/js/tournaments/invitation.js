// The link and the QR code by which others come to a tournament.
import { publicOrigin, siteAddress } from "../ui/site-address.js";
import { firstState, site } from "./served.js";

const origin = publicOrigin(site);

export const link = `${origin}/t/${firstState.code}`;

export function fillInvitations() {
  const picture = siteAddress(`/t/${firstState.code}/qr.svg?${new URLSearchParams({ origin })}`);
  for (const image of document.querySelectorAll(".event-qr")) image.setAttribute("src", picture);
  for (const line of document.querySelectorAll(".event-link"))
    line.textContent = link.replace(/^\w+:\/\//, "");
}
