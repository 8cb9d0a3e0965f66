// An invitation as a link. All of it is in the fragment, which a browser sends to no server.

import { MOST_RELAYS, relayAddresses } from "./addresses";
import { Conversation } from "./events";

export interface Invitation {
  /** The public key of the host's device. */
  host: string;
  /** It opens the offer, and lets its first holder sit down. */
  secret: string;
  relays: string[];
}

/** With this query, LINE opens a link in the phone's own browser, which keeps its storage. */
export const siteLink = (path: string) =>
  `${location.origin}${location.pathname}?openExternalBrowser=1#/${path}`;

/** The keys come last, so that a link which was cut short is known by them. */
export function invitationPath({ host, secret, relays }: Invitation): string {
  const named = relays.map((it) => encodeURIComponent(it.replace("wss://", "")));
  return ["join", ...named, host + secret].join("/");
}

/** From a link, or from a whole chat message that holds one. */
export function readInvitation(text: string): Invitation | undefined {
  const link = /(?:#|%23)\/join\/((?:[^\s/]+\/)*)([0-9a-f]{64})([0-9a-f]{64})/;
  const [, named, host, secret] = link.exec(text.slice(0, 10_000).normalize("NFKC")) ?? [];
  if (!host || !secret) return undefined;
  try {
    new Conversation(secret, host); // which tries the keys
    const relays = relayAddresses(named!.split("/").map(decodeURIComponent));
    return { host, secret, relays: relays.slice(0, MOST_RELAYS) };
  } catch {
    return undefined;
  }
}
