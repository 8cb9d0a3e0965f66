// One relay, kept connected while anything listens to it, and left alone when it asks for that.

import { AbstractRelay, type Subscription } from "nostr-tools/abstract-relay";
import type { Filter } from "nostr-tools/filter";
import { verifyEvent, type Event } from "nostr-tools/pure";
import { announce } from "./changes";
import { LONGEST_CONTENT } from "./events";

const ANSWER_MS = 10_000;
const MINUTE_MS = 60_000;
const RETRY_MS = { first: 1000, most: 30_000 };
const PAUSE_MS = {
  limited: { first: 8000, most: MINUTE_MS },
  refusing: { first: 30_000, most: 10 * MINUTE_MS },
};

export interface Listener {
  filters: Filter[];
  knows: (id: string) => boolean;
  /** A `live` event was sent just now. The others were stored. */
  onEvent: (event: Event, live: boolean) => void;
}

export class Relay {
  state: "connecting" | "open" | "down" = "connecting";
  /** Why it took no event the last time. It is not asked again while it is `paused`. */
  trouble?: keyof typeof PAUSE_MS;
  paused = false;
  /** What it took may be lost with the connection, so that is noted against this. */
  connection?: AbstractRelay;
  lastUsed = 0;
  private readonly listeners = new Map<Listener, Subscription | undefined>();
  private timer?: number;
  private failures = 0;
  private refusals = 0;

  constructor(readonly address: string) {}

  /** Gives what ends it. */
  listen(listener: Listener): () => void {
    this.listeners.set(listener, this.connection?.connected ? this.subscribe(listener) : undefined);
    if (this.timer === undefined && !this.connection) this.connect();
    return () => {
      const subscription = this.listeners.get(listener);
      this.listeners.delete(listener);
      // A listener that changes its filters is back at once, and needs no new connection.
      queueMicrotask(() => (this.listeners.size > 0 ? subscription?.close() : this.drop()));
    };
  }

  /** Whether the relay took it. */
  async publish(event: Event): Promise<boolean> {
    const connection = this.connection!;
    this.lastUsed = performance.now();
    try {
      await connection.publish(event);
    } catch (error) {
      const reason = (error as Error).message;
      if (connection !== this.connection) return false;
      if (!reason.startsWith("duplicate:")) {
        if (reason === "publish timed out") this.lose();
        else this.pause(reason.startsWith("rate-limited:") ? "limited" : "refusing");
        return false;
      }
    }
    if (!this.paused) [this.trouble, this.refusals] = [undefined, 0];
    this.failures = 0;
    return true;
  }

  /** A phone that slept or changed networks holds a socket that is dead and never says so. */
  wake(): void {
    if (this.listeners.size === 0) return;
    this.drop();
    this.connect();
  }

  private connect(): void {
    const connection = new AbstractRelay(this.address, { verifyEvent: isSound, enablePing: true });
    const lose = () => connection === this.connection && this.lose();
    const subscribeAll = () => {
      for (const listener of this.listeners.keys()) {
        this.listeners.set(listener, this.subscribe(listener));
      }
    };
    Object.assign(connection, { onclose: lose, onnotice() {}, publishTimeout: 2 * ANSWER_MS });
    this.connection = connection;
    if (this.state === "open") this.state = "connecting";
    this.timer = setTimeout(lose, ANSWER_MS);
    connection.connect().then(subscribeAll, lose);
    announce();
  }

  private subscribe(listener: Listener): Subscription {
    const connection = this.connection!;
    const subscription = connection.subscribe(listener.filters, {
      alreadyHaveEvent: listener.knows,
      onevent: (event) => listener.onEvent(event, subscription.eosed),
      eoseTimeout: 2 * ANSWER_MS, // or the library would take silence for an answer
      oneose: () => {
        if (connection !== this.connection || this.state === "open") return;
        clearTimeout(this.timer);
        this.state = "open";
        this.timer = setTimeout(() => (this.failures = 0), MINUTE_MS);
        announce();
      },
      onclose: () => this.listeners.get(listener) === subscription && this.lose(),
    });
    return subscription;
  }

  private pause(trouble: keyof typeof PAUSE_MS): void {
    if (this.paused) return;
    const { first, most } = PAUSE_MS[trouble];
    [this.trouble, this.paused] = [trouble, true];
    const resume = () => ((this.paused = false), announce());
    setTimeout(resume, Math.min(first * 2 ** this.refusals++, most));
    announce();
  }

  private lose(): void {
    this.drop();
    this.state = "down";
    const pause = Math.min(RETRY_MS.first * 2 ** this.failures++, RETRY_MS.most);
    this.timer = setTimeout(() => this.connect(), pause);
    announce();
  }

  private drop(): void {
    const { connection } = this;
    clearTimeout(this.timer);
    this.timer = this.connection = undefined;
    if (this.state === "open") this.state = "connecting";
    // Marked as closed, or the library would write to the socket after closing it.
    for (const it of connection?.openSubs.values() ?? []) it.closed = true;
    for (const listener of this.listeners.keys()) this.listeners.set(listener, undefined);
    connection?.close();
  }
}

const isSound = (event: Event) => event.content.length <= LONGEST_CONTENT && verifyEvent(event);

const relays = new Map<string, Relay>();

/** It is not contacted until something listens to it. */
export function relayAt(address: string): Relay {
  if (!relays.has(address)) relays.set(address, new Relay(address));
  return relays.get(address)!;
}

function wakeAll() {
  if (!document.hidden) for (const relay of relays.values()) relay.wake();
}

addEventListener("online", wakeAll);
document.addEventListener("visibilitychange", wakeAll);
