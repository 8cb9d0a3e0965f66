import { useEffect } from "preact/hooks";
import { call } from "../transport/calls";
import { useAction, useCall } from "../transport/hooks";

const RECHECK_MS = 5000; // a tunnel can end by itself
const CHANGED = "hosting-changed"; // for the page's other parts that show an address

/** The addresses at which the server can be reached. Only its owner is told. */
export function useHosting() {
  const { answer: addresses, refresh } = useCall("hosting.addresses", {});
  const action = useAction();
  useEffect(() => {
    const timer = setInterval(refresh, RECHECK_MS);
    addEventListener(CHANGED, refresh);
    return () => {
      clearInterval(timer);
      removeEventListener(CHANGED, refresh);
    };
  }, []);
  const set = (way: "network" | "tunnel", opened: boolean) =>
    action.run(async () => {
      await call(`hosting.set_${way}`, { opened });
      dispatchEvent(new Event(CHANGED));
    });
  return { addresses, set, busy: action.busy, problems: action.problems };
}

export type Hosting = ReturnType<typeof useHosting>;
