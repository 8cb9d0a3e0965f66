// The couriers of this tab. They run only while it holds the data, so no message is sent twice.

import { transport } from "../../transport/calls";
import { readSiteList, siteListState } from "../../transport/relay/addresses";
import { announce } from "../../transport/relay/changes";
import { Courier } from "../../transport/relay/courier";
import { tellOfNews } from "../../history/news";
import type { WorkerTransport } from "../worker/transport";

const MOST_TABLES = 10; // a relay allows few subscriptions
const LIST_RETRY_MS = 15_000;

/** By the owner's token, the latest wanted last. */
const couriers = new Map<string, Courier | undefined>();
let holding = false;

export const courierOf = (token: string) => couriers.get(token);

const start = (token: string) =>
  new Courier(token, SITE_VERSION, { onNews: tellOfNews, onRematch: carry });

export function carry(token: string): void {
  const courier = couriers.get(token) ?? (holding ? start(token) : undefined);
  couriers.delete(token);
  couriers.set(token, courier);
  for (const oldest of [...couriers.keys()].slice(0, -MOST_TABLES)) {
    couriers.get(oldest)?.stop();
    couriers.delete(oldest);
  }
  announce();
}

(transport as WorkerTransport).whileHolding(() => {
  holding = true;
  for (const token of couriers.keys()) couriers.set(token, start(token));
  return () => {
    holding = false;
    for (const [token, courier] of couriers) {
      courier?.stop();
      couriers.set(token, undefined);
    }
  };
});

document.addEventListener("visibilitychange", () => {
  if (document.hidden) for (const courier of couriers.values()) courier?.beforeSleep();
});

async function keepReading() {
  await readSiteList();
  if (siteListState() === "unread") setTimeout(() => void keepReading(), LIST_RETRY_MS);
}

/** Once the site's list of relays has been asked for. */
export const listAsked = keepReading();
