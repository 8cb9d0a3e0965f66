// Carries one table's messages between the application and the relays. It reads none of them.

import type { Mail, Translated } from "../../messages";
import { call, problemsOf } from "../calls";
import { relaysWith } from "./addresses";
import { announce, onChange } from "./changes";
import { Conversation, publicKeyOf } from "./events";
import { Inbox } from "./inbox";
import { Outbox, type Plan } from "./outbox";
import { nextPhotos, showPhotos } from "./photos";
import { relayAt, type Relay } from "./relay";

const EVERY = Infinity;
/** The guest's next move acknowledges the host's. Only if it is this late does a receipt go first. */
const RECEIPT_MS = 5000;
const PHOTOS_MS = 5000;
const RETRY_MS = 5000;
const MOST_UNREAD = 400;
const PLANS = {
  fromHost: { copies: [1, 2, EVERY], pauseMs: RECEIPT_MS + 3000 },
  fromGuest: { copies: [1, 2, EVERY], pauseMs: 5000 },
  offer: { copies: [EVERY], pauseMs: 30_000 },
  taken: { copies: [3], pauseMs: 10_000, once: true },
  once: { copies: [1], pauseMs: 1000, once: true },
} satisfies Record<string, Plan>;

export interface Events {
  onNews: () => void;
  onRematch: (token: string) => void;
}

export class Courier {
  mail?: Mail;
  problems: Translated[] = [];
  /** The other device sent something that only another version of Fudaba can read. */
  otherVersion = false;
  readonly published = new Outbox();
  readonly outbox = new Outbox();
  private readonly photos = new Outbox();
  private readonly photosSentAt = new Map<string, number>();
  private readonly inbox = new Inbox({
    onMessage: (...message) => this.receive(...message),
    onPhotos: (sent) => this.keepPhotos(sent),
  });
  private readonly stopWatching = onChange(() => this.advance());
  private toPeer?: Conversation;
  private timers: { receipt?: number; photos?: number } = {};
  private unread = 0;
  private stopped = false;

  constructor(
    private readonly token: string,
    private readonly version: string,
    private readonly events: Events,
  ) {
    call("friends.photos", { token }).then(showPhotos, () => {});
    void this.followMail();
  }

  get relays(): Relay[] {
    return this.mail ? relaysWith(this.mail.relays).map(relayAt) : [];
  }

  stop(): void {
    this.stopped = true;
    this.stopWatching();
    this.inbox.close();
    for (const outbox of [this.outbox, this.published, this.photos]) outbox.clear();
    for (const timer of Object.values(this.timers)) clearTimeout(timer);
  }

  /** The page may be frozen or closed at any moment from now. */
  beforeSleep(): void {
    if (this.timers.receipt) this.sendReceipt();
    if (!this.mail?.message?.arrived) this.outbox.spread();
    this.advance();
  }

  private async followMail(): Promise<void> {
    const { token, version } = this;
    while (!this.stopped) {
      try {
        const mail = await call("friends.mail", { token, version, known: this.mail?.stamp });
        if (!mail || this.stopped) return this.stop();
        if (mail.stamp !== this.mail?.stamp) this.take(mail);
      } catch (error) {
        this.problems = problemsOf(error);
        announce();
        await new Promise((done) => setTimeout(done, RETRY_MS));
      }
    }
  }

  private take(mail: Mail): void {
    const before = this.mail;
    const { message, hosting, key } = mail;
    if (!before || mail.peer !== before.peer || mail.peer_key !== before.peer_key) {
      const peer = mail.peer || (mail.peer_key && publicKeyOf(mail.peer_key));
      this.toPeer = peer ? new Conversation(key, peer) : undefined;
    }
    [this.mail, this.problems] = [mail, []];
    const isNew = message?.number !== before?.message?.number || mail.peer !== before?.peer;
    if (!message || (message.arrived && !before?.message?.arrived)) this.outbox.clear();
    else if (isNew && !message.arrived) {
      this.cancelReceipt();
      this.outbox.send(this.toPeer!, message.body, hosting ? PLANS.fromHost : PLANS.fromGuest);
    }
    if (!mail.published) this.published.clear();
    else if (mail.published !== before?.published || mail.invitation !== before.invitation) {
      const toAll = new Conversation(key, publicKeyOf(mail.invitation));
      this.published.send(toAll, mail.published, mail.seated ? PLANS.taken : PLANS.offer);
    }
    this.advance();
    if (mail.photos_asked) this.timers.photos ??= setTimeout(() => void this.sendPhotos());
    if (mail.rematch && mail.rematch !== before?.rematch) this.events.onRematch(mail.rematch);
    announce();
  }

  private advance(): void {
    const { mail, relays, inbox } = this;
    if (!mail || this.stopped) return;
    const shared = inbox.hears.length > 0 ? inbox.hears : mail.relays;
    this.outbox.advance(relays, shared);
    this.published.advance(relays);
    const untroubled = relays.filter((it) => !it.trouble);
    this.photos.advance(untroubled, shared);
    // Until a guest is seated, it also listens for word that somebody else is.
    const keys = mail.hosting || mail.seated || !mail.invitation ? [] : [mail.invitation];
    const sender = mail.hosting && !mail.seated ? undefined : this.toPeer?.peer;
    const addresses = mail.hosting || mail.message ? relays.map((it) => it.address) : [];
    inbox.listen(addresses, [mail.key, ...keys], sender);
  }

  private async receive(sender: string, body: string, live: boolean): Promise<boolean> {
    if (this.unread >= MOST_UNREAD) return false;
    const { token, version } = this;
    this.unread++;
    try {
      const outcome = await call("friends.receive", { token, version, sender, body });
      if (outcome === "new" || outcome === "other-version") this.otherVersion = outcome !== "new";
      if (outcome === "new") this.events.onNews();
      // A repeat shows that the host has had no receipt.
      if (outcome === "new" || (outcome === "old" && live)) this.oweReceipt();
      return true;
    } catch (error) {
      this.problems = problemsOf(error);
      return false;
    } finally {
      this.unread--;
      announce();
    }
  }

  /** The host owes none, since it answers all that is new. */
  private oweReceipt(): void {
    if (this.mail?.hosting || this.stopped) return;
    this.cancelReceipt();
    this.timers.receipt = setTimeout(() => this.sendReceipt(), RECEIPT_MS);
  }

  private cancelReceipt(): void {
    clearTimeout(this.timers.receipt);
    this.timers.receipt = undefined;
  }

  private sendReceipt(): void {
    this.cancelReceipt();
    const { message, seated } = this.mail!;
    if (!message || !seated) return;
    this.outbox.send(this.toPeer!, message.body, message.arrived ? PLANS.once : PLANS.fromGuest);
    announce();
  }

  private async sendPhotos(): Promise<void> {
    const photos = await nextPhotos(this.token, this.photosSentAt).catch(() => ({}));
    const some = Object.keys(photos).length > 0 && !this.stopped;
    if (some) this.photos.send(this.toPeer!, { photos }, PLANS.once);
    this.timers.photos = some ? setTimeout(() => void this.sendPhotos(), PHOTOS_MS) : undefined;
    announce();
  }

  private keepPhotos(sent: Record<string, string>): void {
    call("friends.keep_photos", { token: this.token, sent }).then(showPhotos, () => {});
  }
}
