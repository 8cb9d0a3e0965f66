// What this browser does with the player's data, and installing Fudaba as an app.

import InAppSpy from "inapp-spy";
import { useEffect, useState } from "preact/hooks";
import { keep, recall } from "../../parts/storage";

export const isInstalled = () =>
  matchMedia("(display-mode: standalone)").matches ||
  (navigator as { standalone?: boolean }).standalone === true;

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export const isIPhone = () =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

export const isInAnotherApp = () => !isInstalled() && InAppSpy().isInApp;

const LASTS = "storage lasts";
let looksPrivate: Promise<boolean> | undefined;

/** Browsers hide this, so it is a guess. A private window would have forgotten an earlier no. */
async function guessPrivate(): Promise<boolean> {
  if (recall(LASTS) || isInstalled() || (await navigator.storage?.persisted())) return false;
  const { detectIncognito } = await import("detectincognitojs");
  const { isPrivate } = await detectIncognito();
  if (!isPrivate) markLasting();
  return isPrivate;
}

export function markLasting(): void {
  keep(LASTS, "yes");
  looksPrivate = undefined;
}

export function useLooksPrivate() {
  const [looks, setLooks] = useState(false);
  useEffect(() => void (looksPrivate ??= guessPrivate()).then(setLooks, () => {}), []);
  return [looks, () => (markLasting(), setLooks(false))] as const;
}
