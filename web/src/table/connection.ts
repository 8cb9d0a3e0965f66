import { useEffect, useRef, useState } from "preact/hooks";
import { tablePath } from "../api";
import type { Message, Refusal, Update } from "../protocol";
import { follow, type Scene } from "./scene";

const NO_SUCH_TABLE = 4404;
const RETRY_MS = 1500;

export type Seen = Update & Scene;
export type Status = "connecting" | "open" | "lost" | "gone";
export type Send = (message: { type: "move" | "shown"; step: number; move?: string }) => void;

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
        if (message.type === "update") setSeen((before) => follow(before, message));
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
