import { useEffect } from "preact/hooks";
import { ask } from "../api";
import { useAction, useAnswer } from "../parts/answers";
import { ownerToken } from "../parts/owner";

/** The addresses at which the server can be reached. Only its owner is told. */
export interface Ways {
  local: string;
  network: string[];
  network_closes: boolean;
  public: string | null;
  tunnel: string | null;
  cloudflared: boolean;
}

export type Door = "network" | "tunnel";

const RECHECK_MS = 5000; // a tunnel can end, and another part of the page can open a door

export function useWays() {
  const { answer: ways, refresh } = useAnswer<Ways>("hosting");
  const action = useAction();
  useEffect(() => {
    const timer = setInterval(refresh, RECHECK_MS);
    addEventListener("doors", refresh);
    return () => {
      clearInterval(timer);
      removeEventListener("doors", refresh);
    };
  }, []);
  const set = (door: Door, open: boolean) =>
    action.run(async () => {
      await ask(`hosting/${door}`, undefined, open ? "PUT" : "DELETE");
      dispatchEvent(new Event("doors"));
    });
  return { ways, set, busy: action.busy, problems: action.problems };
}

export type Hosting = ReturnType<typeof useWays>;

/** Undefined until the server has answered. */
export function useIsOwner(): boolean | undefined {
  const { answer } = useAnswer<boolean>("owner");
  return ownerToken() ? answer : false;
}
