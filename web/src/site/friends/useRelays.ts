import { useEffect, useState } from "preact/hooks";
import { onChange } from "../../transport/relay/changes";
import { courierOf } from "./couriers";

/** Draws the component again whenever anything about relays changes. */
export function useRelayChanges(): void {
  const [, redraw] = useState<object>();
  useEffect(() => (redraw({}), onChange(() => redraw({}))), []);
}

export function useCourier(token: string) {
  useRelayChanges();
  return courierOf(token);
}
