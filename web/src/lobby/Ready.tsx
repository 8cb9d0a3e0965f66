import { useEffect, useState } from "preact/hooks";
import { tr, useWords } from "../language";
import { ProblemList } from "../parts/ProblemList";
import { useInputPause } from "../parts/inputPause";
import type { Lobby } from "../messages";
import type { Connection } from "../table/connection";
import type { Choosing } from "./choosing";
import { deckName } from "./DeckSheet";

const NOT_READY = tr("So you are not ready yet. Check which deck is chosen.");

export type Confirming = ReturnType<typeof useConfirming>;

/** "Ready" for a deck that is still on its way waits for it, and is dropped if it fails. */
export function useConfirming(lobby: Lobby, connection: Connection, choosing: Choosing) {
  const { seat, players, version } = lobby;
  const [waiting, setWaiting] = useState(false);
  const [droppedFor, setDroppedFor] = useState<Choosing["problems"]>();
  const send = (ready: boolean) => connection.send({ type: "ready", version, ready });
  useEffect(() => {
    if (!waiting || choosing.pending) return;
    if (choosing.problems.length > 0) setDroppedFor(choosing.problems);
    else send(true);
    setWaiting(false);
  }, [waiting, choosing.pending]);
  return {
    ready: seat !== null && players[seat]!.ready,
    pending: waiting || connection.pending.some((it) => it.type === "ready"),
    problems: droppedFor === choosing.problems ? [...droppedFor, NOT_READY] : choosing.problems,
    set: (ready: boolean) => (ready && choosing.pending ? setWaiting(true) : send(ready)),
  };
}

interface Props {
  seat: number;
  lobby: Lobby;
  choosing: Choosing;
  confirming: Confirming;
}

export function Ready({ seat, lobby, choosing, confirming }: Props) {
  const { say, t } = useWords();
  const { ready, pending } = confirming;
  const name = deckName(lobby, choosing.pending);
  useInputPause([ready]); // or a double tap would cancel itself
  const usable = !!name && !pending;
  function label() {
    if (pending) return t("Sending…");
    if (ready) return t("Waiting for your friend… (cancel)");
    if (!name) return t("Choose a deck first", { context: "ready" });
    return lobby.players[1 - seat]!.ready ? t("I am ready: deal") : t("I am ready");
  }
  return (
    <>
      <ProblemList problems={confirming.problems} />
      <button
        name="ready"
        class={usable && !ready ? "primary" : "waiting"}
        aria-disabled={!usable}
        aria-pressed={ready}
        onClick={() => usable && confirming.set(!ready)}
      >
        {label()}
        {name && <small>{t("Deck: {name}", { name: say(name) })}</small>}
      </button>
    </>
  );
}
