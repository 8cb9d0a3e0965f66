// Messages as Nostr events (NIP-01), encrypted with NIP-44. A long one is cut into parts.

import { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
import { finalizeEvent, getPublicKey, type Event } from "nostr-tools/pure";
import { hexToBytes } from "nostr-tools/utils";

/** A regular kind, which relays store, and which no NIP has taken. */
export const KIND = 4283;
/** In characters. With NIP-44's padding and base64, an event then stays under 45 KB. */
export const PART = 32_000;
export const LONGEST_CONTENT = 60_000;
const MOST_PARTS = 21;
const MOST_UNFINISHED = 8;
const KEPT_SECONDS = 30 * 86_400; // a relay with NIP-40 may drop it after that

export interface Part {
  /** The same for every copy of a message, so that parts from any of them fit together. */
  of: string;
  part: number;
  parts: number;
  text: string;
  /** The relays that the sender listens to. */
  hears: string[];
}

export interface Photos {
  photos: Record<string, string>;
}

export const publicKeyOf = (secret: string) => getPublicKey(hexToBytes(secret));

/** One key's end of a conversation with another. */
export class Conversation {
  private readonly secret: Uint8Array;
  private readonly shared: Uint8Array;

  /** It throws if `peer` is no public key. */
  constructor(
    secret: string,
    readonly peer: string,
  ) {
    this.secret = hexToBytes(secret);
    this.shared = getConversationKey(this.secret, peer);
  }

  private seal(content: Part | Photos): Event {
    const now = Math.floor(Date.now() / 1000);
    const tags = [
      ["p", this.peer],
      ["expiration", String(now + KEPT_SECONDS)],
    ];
    const sealed = encrypt(JSON.stringify(content), this.shared);
    return finalizeEvent({ kind: KIND, created_at: now, tags, content: sealed }, this.secret);
  }

  /** A `body` that is text is base64. */
  sealAll(body: string | Photos, hears: string[]): Event[] {
    if (typeof body !== "string") return [this.seal(body)];
    const parts = Math.ceil(body.length / PART);
    const of = `${body.length} ${body.slice(-12)}`; // zlib ends with a checksum
    return Array.from({ length: parts }, (_, part) =>
      this.seal({ of, part, parts, text: body.slice(part * PART, (part + 1) * PART), hears }),
    );
  }

  /** Nothing, if it is not of this conversation or is malformed. */
  open(event: Event): Part | Photos | undefined {
    try {
      const content = JSON.parse(decrypt(event.content, this.shared)) as Part & Photos;
      return isPart(content) || isPhotos(content) ? content : undefined;
    } catch {
      return undefined;
    }
  }
}

const isBase64 = (text: unknown) => typeof text === "string" && /^[A-Za-z\d+/]*=?=?$/.test(text);

function isPart({ of, part, parts, text, hears, photos }: Part & Partial<Photos>): boolean {
  const counted = Number.isInteger(part) && Number.isInteger(parts) && parts <= MOST_PARTS;
  const placed = counted && part >= 0 && part < parts;
  return !photos && placed && typeof of === "string" && isBase64(text) && Array.isArray(hears);
}

function isPhotos({ photos }: Photos): boolean {
  return typeof photos === "object" && Object.values(photos).every(isBase64);
}

/** Puts the parts of one sender's messages together, in whatever order they come. */
export class Parts {
  private readonly unfinished = new Map<string, Map<number, string>>();

  /** The whole body, once this part completes it. */
  add(sender: string, { of, part, parts, text }: Part): string | undefined {
    const name = `${sender} ${parts} ${of}`;
    const have = (this.unfinished.get(name) ?? new Map<number, string>()).set(part, text);
    this.unfinished.delete(name);
    if (have.size === parts) return Array.from({ length: parts }, (_, at) => have.get(at)).join("");
    this.unfinished.set(name, have);
    const [oldest] = this.unfinished.keys();
    if (this.unfinished.size > MOST_UNFINISHED) this.unfinished.delete(oldest!);
    return undefined;
  }
}
