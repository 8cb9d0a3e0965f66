// The page's connections to tables in the application's worker.

import type { TableConnection, TableListeners, ToPage } from "../../transport/transport";
import type { CloseReason } from "./application.worker";
import type { Engine, User } from "./engine";

const RETRY_MS = { usual: 1000, overLimit: 10_000 };

const open = new Map<
  number,
  { hear: (message: ToPage) => void; end: (why: CloseReason) => void }
>();
let count = 0;

export const fromTables = {
  hear: (number: number, message: string) => open.get(number)?.hear(JSON.parse(message) as ToPage),
  end: (number: number, reason: CloseReason) => open.get(number)?.end(reason),
};

export function connect(
  whileRunning: (user: User) => () => void,
  link: string,
  { onOpen, onMessage, onLost }: TableListeners,
): TableConnection {
  let tell: ((message?: string) => void) | undefined;
  let timer: number | undefined;
  let closed = false;
  let unread = false;
  let leave = whileRunning(begin);

  function begin(engine: Engine) {
    const number = count++;
    open.set(number, { hear: onMessage, end });
    engine.ask((application) => application.connect(number, link)).catch(() => {});
    tell = (message) => {
      engine.ask((application) => application.receive(number, message)).catch(() => {});
    };
    queueMicrotask(() => open.has(number) && onOpen()); // once the caller has the connection
    return () => {
      open.delete(number);
      tell?.();
      tell = undefined;
      if (!closed) onLost(unread);
      unread = false;
    };
  }
  function end(reason: CloseReason) {
    if (reason === "for-good") return close();
    unread = reason === "unread";
    const pause = reason === "over-limit" ? RETRY_MS.overLimit : RETRY_MS.usual;
    timer = setTimeout(() => (leave = whileRunning(begin)), pause);
    leave();
  }
  function close() {
    closed = true;
    clearTimeout(timer);
    leave();
  }
  return { send: (message) => tell?.(JSON.stringify(message)), close };
}
