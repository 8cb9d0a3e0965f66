// Sending one message until it is replaced: again and again, ever more widely and more seldom.

import { announce } from "./changes";
import type { Conversation, Photos } from "./events";
import { Publication } from "./publication";
import type { Relay } from "./relay";

const LONGEST_PAUSE_MS = 20 * 60_000;

export interface Plan {
  /** On how many relays it is put each time. After the last, only the same events are repeated. */
  copies: number[];
  /** How long it waits before the second time. */
  pauseMs: number;
  /** Nothing acknowledges it, so there is no second time. */
  once?: boolean;
}

export class Outbox {
  /** Whether a relay has taken the message, now or before. */
  stored = false;
  private message?: { to: Conversation; body: string | Photos; plan: Plan };
  private publication?: Publication;
  private round = 0;
  private isLate = false;
  private timer?: number;

  send(to: Conversation, body: string | Photos, plan: Plan): void {
    this.clear();
    this.message = { to, body, plan };
  }

  clear(): void {
    clearTimeout(this.timer);
    this.message = this.publication = this.timer = undefined;
    [this.round, this.stored, this.isLate] = [0, false, false];
  }

  /** Before the page sleeps, so that the message does not rest on one relay. */
  spread(): void {
    if (this.publication) this.publication.copies = Math.max(this.publication.copies, 2);
  }

  /** Call it after every change. `heard` are the relays that the other device listens to. */
  advance(relays: Relay[], heard: string[] = []): void {
    if (!this.message || !relays.some((it) => it.state === "open")) return;
    const { to, body, plan } = this.message;
    const hears = relays.filter((it) => it.state !== "down").map((it) => it.address);
    this.publication ??= new Publication(to.sealAll(body, hears), plan.copies[this.round]!);
    const usable = (it: Relay) => it.state === "open" && it.trouble !== "refusing";
    const shared = relays.filter((it) => heard.includes(it.address));
    this.publication.advance(!this.isLate && shared.some(usable) ? shared : relays);
    this.stored ||= this.publication.stored;
    if (this.timer === undefined) {
      const pause = Math.min(plan.pauseMs * 3 ** this.round, LONGEST_PAUSE_MS);
      this.timer = setTimeout(() => this.again(plan), pause);
    }
  }

  private again({ copies, once }: Plan): void {
    [this.timer, this.isLate] = [undefined, true];
    announce();
    if (!this.publication?.stored) return; // it is still trying
    if (once) return this.clear();
    // A new event reaches a listener that missed the last. A relay passes on no repeat.
    if (++this.round < copies.length) this.publication = undefined;
    else this.publication.repeat();
  }
}
