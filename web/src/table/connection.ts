import { useEffect, useRef, useState } from "preact/hooks";
import type { Lobby, Message, Refusal, Said, Update, Wish } from "../protocol";
import { follow, type Scene } from "./scene";
import { keepOpen } from "./socket";

export type Seen = Update & Scene;
export type Send = (said: Said) => void;
type Of<Type> = Extract<Message | Said, { type: Type }>;

interface Heard {
  /** True from a lost socket until the table is heard from again. */
  lost: boolean;
  lobby?: Lobby;
  seen?: Seen;
  closed?: Of<"closed">;
  refusal?: Refusal;
  declined?: Wish["kind"];
  /** A move that the server has not yet answered. */
  pending?: Of<"move">;
}

export interface Connection extends Heard {
  send: Send;
}

function hear(heard: Heard, message: Message): Heard {
  switch (message.type) {
    case "lobby":
      return { lost: false, lobby: message, refusal: heard.lost ? undefined : heard.refusal };
    case "update": {
      const seen = follow(heard.seen, message);
      if (seen.step !== heard.seen?.step) return { lost: false, seen };
      return { ...heard, lost: false, seen, refusal: heard.lost ? undefined : heard.refusal };
    }
    case "refused":
      return { ...heard, refusal: message, pending: undefined };
    case "declined":
      return { ...heard, declined: message.kind };
    case "closed":
      return { lost: false, closed: message };
    case "pong":
      return heard;
  }
}

export function useConnection(token: string): Connection {
  const [heard, setHeard] = useState<Heard>({ lost: false });
  const latest = useRef(heard);
  const look = useRef<Of<"look"> | undefined>(undefined);
  const socket = useRef<ReturnType<typeof keepOpen> | undefined>(undefined);
  const note = (next: Heard) => setHeard((latest.current = next));

  useEffect(() => {
    socket.current = keepOpen(token, {
      onOpen() {
        // A move names its step, so if it did arrive before, this copy is dropped.
        for (const said of [look.current, latest.current.pending]) {
          if (said) socket.current?.send(said);
        }
      },
      onMessage: (message) => note(hear(latest.current, message)),
      onLost: () => note({ ...latest.current, lost: true }),
    });
    return socket.current.close;
  }, [token]);

  function send(said: Said) {
    if (said.type === "look") look.current = said;
    else if (said.type !== "shown") {
      const pending = said.type === "move" ? said : latest.current.pending;
      note({ ...latest.current, pending, refusal: undefined, declined: undefined });
    }
    socket.current?.send(said);
  }
  return { ...heard, send };
}
