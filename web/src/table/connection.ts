import { useEffect, useRef, useState } from "preact/hooks";
import { tablePath } from "../api";
import type { GameEvent, Message, Refusal, Update } from "../protocol";

const NO_SUCH_TABLE = 4404;
const RETRY_MS = 1500;

/** The latest update, with all events and faces so far. `fresh` are the events it brought. */
export interface Seen extends Update {
  events: GameEvent[];
  fresh: GameEvent[];
}

export type Status = "connecting" | "open" | "lost" | "gone";
export type Send = (message: { type: "move" | "shown"; step: number; move?: string }) => void;

function merge(seen: Seen | undefined, update: Update): Seen {
  const { first_event, events } = update.view;
  const all = [...(seen?.events.slice(0, first_event) ?? []), ...events];
  // After a reload everything is new to the page, but little of it is news.
  const known = seen ? seen.events.length : update.step > 0 ? all.length - 1 : 0;
  const fresh = seen?.step === update.step ? seen.fresh : all.slice(known);
  return { ...update, events: all, fresh, faces: { ...seen?.faces, ...update.faces } };
}

export function useConnection(token: string) {
  const [seen, setSeen] = useState<Seen>();
  const [status, setStatus] = useState<Status>("connecting");
  const [refusal, setRefusal] = useState<Refusal>();
  const socket = useRef<WebSocket | null>(null);

  useEffect(() => {
    let retry: number | undefined;
    function connect() {
      const address = new URL(tablePath(token), location.href);
      socket.current = new WebSocket(address.href.replace(/^http/, "ws"));
      socket.current.onmessage = (event: MessageEvent<string>) => {
        const message = JSON.parse(event.data) as Message;
        setStatus("open");
        setRefusal(message.type === "refused" ? message : undefined);
        if (message.type === "update") setSeen((before) => merge(before, message));
      };
      socket.current.onclose = ({ code }) => {
        setStatus(code === NO_SUCH_TABLE ? "gone" : "lost");
        if (code !== NO_SUCH_TABLE) retry = setTimeout(connect, RETRY_MS);
      };
    }
    connect();
    return () => {
      clearTimeout(retry);
      socket.current!.onclose = null;
      socket.current!.close();
    };
  }, [token]);

  const send: Send = (message) => {
    if (socket.current?.readyState === WebSocket.OPEN) socket.current.send(JSON.stringify(message));
  };
  return { seen, status, refusal, send };
}
