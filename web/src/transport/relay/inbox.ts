// Listening on several relays for what is sent to some keys.

import type { Event } from "nostr-tools/pure";
import { relayAddresses } from "./addresses";
import { Conversation, KIND, Parts, publicKeyOf, type Photos } from "./events";
import { relayAt } from "./relay";

const STORED = 32; // the latest events that a relay is asked for: more than the longest message has
const MOST_REMEMBERED = 5000;
const MOST_SENDERS = 20;

export interface Handlers {
  /** It gives whether it is done with the message. If not, a copy of it is passed on again. */
  onMessage: (sender: string, body: string, live: boolean) => Promise<boolean>;
  onPhotos?: (photos: Photos["photos"]) => void;
}

export class Inbox {
  /** The relays that the sender last said that it listens to. */
  hears: string[] = [];
  private heardAt = 0;
  private readonly known = new Set<string>();
  private readonly parts = new Parts();
  private readonly conversations = new Map<string, Conversation>();
  private keys = new Map<string, string>(); // secret keys, by public key
  private listening = new Map<string, () => void>();
  private wanted = "";

  constructor(private readonly handlers: Handlers) {}

  /** For what `sender`, or else anybody, sends to these secret keys. It may be called often. */
  listen(addresses: string[], secrets: string[], sender?: string): void {
    const wanted = JSON.stringify([secrets, sender]);
    if (wanted !== this.wanted) {
      this.close();
      this.keys = new Map(secrets.map((it) => [publicKeyOf(it), it]));
      this.wanted = wanted;
    }
    const from = sender && { authors: [sender] };
    const filters = [...this.keys.keys()].map((key) => ({
      ...{ kinds: [KIND], "#p": [key], limit: STORED },
      ...from,
    }));
    const knows = (id: string) => this.known.has(id);
    const onEvent = (event: Event, live: boolean) => void this.take(event, live);
    const before = this.listening;
    const listenTo = (it: string) => relayAt(it).listen({ filters, knows, onEvent });
    this.listening = new Map(addresses.map((it) => [it, before.get(it) ?? listenTo(it)]));
    for (const [address, stop] of before) if (!this.listening.has(address)) stop();
  }

  close(): void {
    for (const stop of this.listening.values()) stop();
    this.listening.clear();
  }

  private async take(event: Event, live: boolean): Promise<void> {
    if (this.known.has(event.id)) return;
    if (this.known.size >= MOST_REMEMBERED) this.known.clear(); // a repeat does no harm
    this.known.add(event.id);
    const content = this.conversationOf(event)?.open(event);
    if (!content) return;
    if ("photos" in content) return this.handlers.onPhotos?.(content.photos);
    if (live || event.created_at > this.heardAt) {
      [this.hears, this.heardAt] = [relayAddresses(content.hears.slice(0, 20)), event.created_at];
    }
    const body = this.parts.add(event.pubkey, content);
    if (body && !(await this.handlers.onMessage(event.pubkey, body, live))) {
      this.known.delete(event.id);
    }
  }

  private conversationOf({ pubkey, tags }: Event): Conversation | undefined {
    const to = tags.find(([name, key]) => name === "p" && this.keys.has(key!))?.[1];
    if (!to) return undefined;
    if (this.conversations.size > MOST_SENDERS) this.conversations.clear();
    const name = pubkey + to;
    const found = this.conversations.get(name) ?? new Conversation(this.keys.get(to)!, pubkey);
    this.conversations.set(name, found);
    return found;
  }
}
