// What kind of browser this is, and whether its storage will last.

import InAppSpy from "inapp-spy";
import { useEffect, useState } from "preact/hooks";
import { keep, recall } from "../../parts/storage";
import { useEngineState } from "../python/progress";
import { useInstall } from "./install";

export const isInstalled = () =>
  matchMedia("(display-mode: standalone)").matches ||
  (navigator as { standalone?: boolean }).standalone === true;

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export const isIPhone = () =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

export const isInAnotherApp = () => !isInstalled() && InAppSpy().isInApp;

const LASTS = "storage lasts";
let guess: Promise<boolean> | undefined;

async function guessPrivate(): Promise<boolean> {
  if (isInstalled() || (await navigator.storage?.persisted())) return false;
  const { detectIncognito } = await import("detectincognitojs");
  return (await detectIncognito()).isPrivate;
}

/** Browsers hide this, so it is a guess, which comes with a way to deny it for good. */
export function useLooksPrivate() {
  const [looks, setLooks] = useState(false);
  const isReady = "ready" in useEngineState();
  const canInstall = Boolean(useInstall());
  function deny() {
    keep(LASTS, "yes");
    setLooks(false);
  }
  useEffect(() => {
    // In Chrome the guess times the disk, so it waits for the engine, and a fast disk fools it.
    // But Chrome never offers to install from a private window.
    if (canInstall) deny();
    if (recall(LASTS) || !isReady) return;
    (guess ??= guessPrivate()).then(
      (isPrivate) => (isPrivate ? setLooks(!recall(LASTS)) : deny()),
      () => {}, // a browser that it does not know
    );
  }, [isReady, canInstall]);
  return [looks, deny] as const;
}
