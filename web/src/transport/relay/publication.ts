// Getting some events onto enough relays, however long that takes.

import type { AbstractRelay } from "nostr-tools/abstract-relay";
import type { Event } from "nostr-tools/pure";
import { announce } from "./changes";
import type { Relay } from "./relay";

const SLOW_MS = 1500; // after which another relay is asked as well

interface Sent {
  event: Event;
  at: Map<AbstractRelay, "sending" | "slow" | "held">;
}

/** A relay that has gone away since may have forgotten it. */
const copiesOf = ({ at }: Sent) =>
  [...at].filter(([connection, how]) => connection.connected && how !== "slow").length;

export class Publication {
  private readonly all: Sent[];

  /** Each event is wanted on so many relays. */
  constructor(
    events: Event[],
    public copies: number,
  ) {
    this.all = events.map((event) => ({ event, at: new Map() }));
  }

  /** Whether some relay has taken each event. */
  get stored(): boolean {
    return this.all.every(({ at }) => [...at.values()].includes("held"));
  }

  /** The same events once more, which a relay that still has them does not store twice. */
  repeat(): void {
    for (const sent of this.all) sent.at = new Map();
  }

  /** Call it after every change. The relay that has rested longest is asked first. */
  advance(relays: Relay[]): void {
    const free = relays.filter((it) => it.state === "open" && !it.paused);
    for (const relay of free.sort((one, other) => one.lastUsed - other.lastUsed)) {
      const connection = relay.connection!;
      if (this.all.some(({ at }) => (at.get(connection) ?? "held") !== "held")) continue;
      const [next] = this.all
        .filter((it) => !it.at.has(connection) && copiesOf(it) < this.copies)
        .sort((one, other) => copiesOf(one) - copiesOf(other));
      if (next) void send(next, relay);
    }
  }
}

async function send({ event, at }: Sent, relay: Relay) {
  const connection = relay.connection!;
  at.set(connection, "sending");
  const timer = setTimeout(() => (at.set(connection, "slow"), announce()), SLOW_MS);
  const taken = await relay.publish(event);
  clearTimeout(timer);
  if (taken) at.set(connection, "held");
  else at.delete(connection);
  announce();
}
