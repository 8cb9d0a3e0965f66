// The owner's token arrives in the address that Fudaba opens, and is kept in this browser.
// The site has no token: whoever opens it owns what their browser keeps.

import { ON_SITE } from "../onSite";
import { keep, recall } from "./storage";

export const ownerToken = () => recall("owner");

/** False if the address holds no token. */
export function takeToken(address: string): boolean {
  const token = /owner=([0-9a-f]+)/.exec(address)?.[1];
  if (token) keep("owner", token);
  return token !== undefined;
}

/** Leaves no token in the address bar, where it would be shared along with a link. */
export function takeTokenFromAddress(): void {
  if (takeToken(location.hash)) history.replaceState(null, "", "#/");
}

/** Whether to show links to the owner's pages, which for a guest would be dead ends. */
export const hasOwnerToken = () => ON_SITE || ownerToken() !== "";
