// Downloading the whole site for use offline, and switching to a newer one.

import { sharedState } from "../sharedState";

export type Download = "not begun" | "under way" | "failed" | "done" | "update ready";

const { get, set, useValue } = sharedState<Download>("not begun");

export const useDownload = useValue;

function follow(registration: ServiceWorkerRegistration) {
  const { installing, waiting, active } = registration;
  if (active) set(waiting ? "update ready" : "done");
  else set(installing || waiting ? "under way" : "failed");
  registration.onupdatefound = () => follow(registration);
  for (const worker of [installing, waiting]) {
    // The registration's own fields change a moment after the worker's state.
    if (worker) worker.onstatechange = () => setTimeout(() => follow(registration));
  }
}

/** Also looks for a newer build. Files that arrived before a failure are not fetched again. */
export async function download(): Promise<void> {
  try {
    const kept = await navigator.serviceWorker.getRegistration();
    if (kept?.active && kept.scope === new URL(".", location.href).href) {
      follow(kept);
      await kept.update();
    } else {
      set("under way");
      follow(await navigator.serviceWorker.register("sw.js"));
    }
  } catch {
    if (get() === "under way") set("failed");
  }
}

export function keepDownloaded(): void {
  if (!("serviceWorker" in navigator)) return;
  void download();
  addEventListener("online", () => void download());
  document.addEventListener("visibilitychange", () => document.hidden || void download());
}

/** Reloads into the new build. False if Fudaba is open in another window. */
export async function switchToUpdate(): Promise<boolean> {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (waiting) {
    const { port1, port2 } = new MessageChannel();
    const active = new Promise((done) =>
      waiting.addEventListener("statechange", () => waiting.state === "activated" && done(true)),
    );
    const answer = new Promise<MessageEvent<boolean>>((done) => (port1.onmessage = done));
    waiting.postMessage("take over", [port2]);
    if (!(await answer).data) return false;
    await active;
  }
  location.reload();
  return true;
}
