import { useEffect, useRef, useState } from "preact/hooks";
import { tr } from "../language";
import type { Lobby, Update } from "../messages";
import { ON_SITE } from "../onSite";
import { carry } from "../site/friends/lazy";
import type { FromPage, TableConnection, ToPage } from "../transport/transport";
import { transport } from "../transport/calls";
import { keepPending, recallPending, type Pending } from "./outbox";
import { follow, type Scene } from "./scene";

export type Seen = Update & Scene;
export type Send = (message: FromPage) => void;
type Of<Type> = Extract<ToPage | FromPage, { type: Type }>;

const NOT_READ = tr("The table could not read that, so it was not done. Reload the page");

interface Heard {
  /** True from a lost connection until the table is heard from again. */
  lost: boolean;
  lobby?: Lobby;
  seen?: Seen;
  closed?: Of<"closed">;
  refusal?: Of<"refused">;
  /** Actions, the oldest first. Each is sent on every new connection until it is done or refused. */
  pending: Pending[];
}

export interface Connection extends Heard {
  send: Send;
}

/** Why an action was not done stays until the next one, unless it rests on a rule of one step. */
function stillRefused({ refusal, lost, seen }: Heard, step?: number) {
  const past = refusal?.rule ? step !== seen?.step : lost && !refusal?.id;
  return past ? undefined : refusal;
}

function hear(heard: Heard, message: ToPage): Heard {
  const { pending } = heard;
  switch (message.type) {
    case "lobby":
      return { lost: false, pending, lobby: message, refusal: stillRefused(heard) };
    case "update": {
      const seen = follow(heard.seen, message);
      // A guest's device remembers an action for longer than its page does.
      const more = (seen.sending ?? []).filter(({ id }) => !pending.some((it) => it.id === id));
      const all = more.length > 0 ? [...pending, ...(more as Pending[])] : pending;
      return { lost: false, pending: all, seen, refusal: stillRefused(heard, seen.step) };
    }
    case "done":
    case "refused": {
      const refusal = message.type === "refused" ? message : heard.refusal;
      return { ...heard, refusal, pending: pending.filter(({ id }) => id !== message.id) };
    }
    case "closed":
      return { lost: false, pending: [], closed: message };
    case "pong":
      return heard;
  }
}

export function useConnection(token: string): Connection {
  const [heard, setHeard] = useState<Heard>(() => ({ lost: false, pending: recallPending(token) }));
  const latest = useRef(heard);
  const look = useRef<Of<"look"> | undefined>(undefined);
  const open = useRef<TableConnection | undefined>(undefined);
  function note(next: Heard) {
    if (next.pending !== latest.current.pending) keepPending(token, next.pending);
    setHeard((latest.current = next));
  }

  useEffect(() => {
    const onMessage = (message: ToPage) => note(hear(latest.current, message));
    open.current = transport.connect(token, {
      onOpen() {
        for (const message of [look.current, ...latest.current.pending]) {
          if (message) open.current?.send(message);
        }
      },
      onMessage,
      onLost(unread) {
        const id = latest.current.pending[0]?.id;
        if (unread && id) onMessage({ type: "refused", id, rule: "", text: NOT_READ });
        note({ ...latest.current, lost: true });
      },
    });
    return open.current.close;
  }, [token]);

  const relayed = (heard.seen ?? heard.lobby)?.relayed;
  useEffect(() => void (ON_SITE && relayed && carry(token)), [token, relayed]);

  function send(message: FromPage) {
    if (message.type === "look") look.current = message;
    if (message.type === "look" || message.type === "shown" || message.type === "ping") {
      return open.current?.send(message);
    }
    const { pending } = latest.current;
    // In a game one action waits at a time, so a second tap neither repeats nor replaces it.
    if (latest.current.seen && pending.length > 0) return;
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const action = { ...message, id, seat: look.current?.seat };
    note({ ...latest.current, pending: [...pending, action], refusal: undefined });
    open.current?.send(action);
  }
  return { ...heard, send };
}
