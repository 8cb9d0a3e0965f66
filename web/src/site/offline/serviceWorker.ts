// Keeps every file of one build. A new build is used only once all of it has arrived.
/// <reference lib="webworker" />

import { precacheAndRoute, type PrecacheEntry } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope & {
  /** The build's last step writes them at the top of this script, each with its hash. */
  FILES: PrecacheEntry[];
};

precacheAndRoute(self.FILES, { ignoreURLParametersMatching: [/./] });

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

/** Another window may be in the middle of a game, and would lose the files of its own build. */
async function takeOver(answer?: MessagePort) {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = windows.filter((it) => it.url.startsWith(self.registration.scope)).length <= 1;
  answer?.postMessage(isAlone);
  if (isAlone) await self.skipWaiting();
}

self.addEventListener("message", (event) => event.waitUntil(takeOver(event.ports[0])));
