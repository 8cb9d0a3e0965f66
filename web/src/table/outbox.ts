// The actions that a table has not answered. They outlast a reload of the tab, and a visit to
// another of its pages.
import type { FromPage } from "../transport/transport";

export type Action = Exclude<FromPage, { type: "look" | "shown" | "ping" }>;
export type Pending = Action & { id: string };

const held = new Map<string, Pending[]>(); // where a browser forbids storage

export function recallPending(token: string): Pending[] {
  try {
    const kept = sessionStorage.getItem(`pending ${token}`);
    return held.get(token) ?? (JSON.parse(kept ?? "[]") as Pending[]);
  } catch {
    return held.get(token) ?? [];
  }
}

export function keepPending(token: string, pending: Pending[]) {
  held.set(token, pending);
  try {
    if (pending.length > 0) sessionStorage.setItem(`pending ${token}`, JSON.stringify(pending));
    else sessionStorage.removeItem(`pending ${token}`);
  } catch {
    // They hold until the page closes.
  }
}
