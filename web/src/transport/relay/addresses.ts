// Which relays there are: the site's, from relays.json, and those that the player has added.

import { keep, recall } from "../../parts/storage";
import { announce } from "./changes";

export const MOST_RELAYS = 12; // for one table
const LONGEST_ADDRESS = 200;
const FETCH_MS = 8000;

/** The one spelling of a relay's address, or nothing if it is none that this page may open. */
export function relayAddress(typed: unknown): string | undefined {
  const text = typeof typed === "string" ? typed.normalize("NFKC").trim() : "";
  if (/\s|:\/\/[^?]*:\/\//.test(text)) return undefined; // two in one would pass as a path
  try {
    const url = new URL(text.includes("://") ? text : `wss://${text}`);
    // Only a page that is being tried out on its own computer is served without TLS.
    const known =
      url.protocol === "wss:" || (url.protocol === "ws:" && location.protocol === "http:");
    const address = `${url.protocol}//${url.host}${url.pathname.replace(/\/+$/, "")}${url.search}`;
    const named = /^([\w-]+(\.[\w-]+)+|localhost)$/.test(url.hostname) && !url.username;
    return known && named && address.length <= LONGEST_ADDRESS ? address : undefined;
  } catch {
    return undefined;
  }
}

export const relayAddresses = (listed: unknown[]): string[] => [
  ...new Set(listed.flatMap((it) => relayAddress(it) ?? [])),
];

const remembered = (key: string) => relayAddresses(recall(key).split(" "));

export const addedRelays = () => remembered("added relays");

export function setAddedRelays(addresses: string[]): void {
  keep("added relays", addresses.join(" "));
  announce();
}

/** A table's own stay in use when the site's list changes, so that the two devices still meet. */
export const relaysWith = (own: string[] = []) =>
  relayAddresses([...addedRelays(), ...own, ...remembered("site relays")]).slice(0, MOST_RELAYS);

let listState: "unread" | "read" | "faulty" = "unread";

export const siteListState = () => listState;

/** Until it can be read, the list from the last visit stands. */
export async function readSiteList(): Promise<void> {
  const asked = { cache: "no-cache", signal: AbortSignal.timeout(FETCH_MS) } as const;
  const response = await fetch("relays.json", asked).catch(() => undefined);
  if (!response) return;
  const listed: unknown = await response.json().catch(() => undefined);
  const sound = Array.isArray(listed) && listed.every(relayAddress);
  if (Array.isArray(listed)) keep("site relays", relayAddresses(listed).join(" "));
  listState = sound ? "read" : "faulty";
  announce();
}
