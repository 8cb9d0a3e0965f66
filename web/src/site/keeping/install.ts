// Asking the browser to keep the data, and its offer to install Fudaba.

import { useEffect, useState } from "preact/hooks";

type Offer = Event & { prompt(): Promise<unknown> };

let offer: Offer | undefined;

/** Call it as the page starts: a browser makes its offer once. */
export function protectStorage(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault(); // or Android shows its own bar over the table
    offer = event as Offer;
  });
  addEventListener("appinstalled", () => void navigator.storage?.persist());
  // Firefox asks the player, so this waits until they leave the home page to make something.
  const ask = () => {
    if (location.hash.length <= 2) return;
    removeEventListener("hashchange", ask);
    void navigator.storage?.persist();
  };
  addEventListener("hashchange", ask);
  ask();
}

/** Opens the browser's own dialog, where it has one. */
export function useInstall(): (() => void) | undefined {
  const [shown, show] = useState(offer);
  useEffect(() => {
    const update = () => show(offer);
    update(); // it may have come since the first drawing
    addEventListener("beforeinstallprompt", update);
    return () => removeEventListener("beforeinstallprompt", update);
  }, []);
  return (
    shown &&
    (() => {
      void shown.prompt();
      show((offer = undefined));
    })
  );
}
