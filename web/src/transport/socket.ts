import type { FromPage, TableConnection, TableListeners, ToPage } from "./transport";

const RETRY_MS = { first: 500, most: 2500, overLimit: 10_000 };
const QUIET_MS = 20_000;
const ANSWER_MS = 10_000;
const UNREAD = [1008, 1009]; // RFC 6455: against policy, too big
const CLOSED_FOR_GOOD = 4404;
const OVER_A_LIMIT = 4429;

export function openSocket(link: string, listeners: TableListeners): TableConnection {
  const { onOpen, onMessage, onLost } = listeners;
  const path = `_api/tables/${encodeURIComponent(link)}`;
  const address = new URL(path, location.href).href.replace(/^http/, "ws");
  let socket: WebSocket | undefined;
  let timer: number | undefined;
  let pause = RETRY_MS.first;

  function after(ms: number, action: () => void) {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }
  function send(message: FromPage) {
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify(message));
    if ("id" in message || message.type === "look") after(ANSWER_MS, check);
  }
  function drop() {
    clearTimeout(timer);
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    socket = undefined;
  }
  function lose(code?: number) {
    if (code === CLOSED_FOR_GOOD) return close();
    drop();
    onLost(UNREAD.includes(code ?? 0));
    after(code === OVER_A_LIMIT ? RETRY_MS.overLimit : pause, connect);
    pause = Math.min(pause * 2, RETRY_MS.most);
  }
  // A phone that slept or changed networks holds a socket that is dead and never says so.
  function check() {
    send({ type: "ping" });
    after(ANSWER_MS, lose);
  }
  function connect() {
    socket = new WebSocket(address);
    after(QUIET_MS, lose);
    socket.onopen = onOpen;
    socket.onclose = ({ code }) => lose(code);
    socket.onmessage = (event: MessageEvent<string>) => {
      pause = RETRY_MS.first;
      after(QUIET_MS, check);
      onMessage(JSON.parse(event.data) as ToPage);
    };
  }
  function wake() {
    if (document.hidden) return;
    if (socket) check();
    else connect();
  }
  function close() {
    drop();
    removeEventListener("online", wake);
    document.removeEventListener("visibilitychange", wake);
  }

  addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  connect();
  return { send, close };
}
