import { useRef, useState } from "preact/hooks";
import { call, problemsOf } from "../transport/calls";
import type { Lobby, Translated } from "../messages";

/** A starter's id (for the host, a saved deck's too), or cards from the builder. */
export type DeckChoice = { deck: string } | { name: string; sections: Record<string, string[]> };

export type Choosing = ReturnType<typeof useChoosing>;

/** Sends a seat's choices of deck in order. One is pending until the lobby shows it. */
export function useChoosing(token: string, lobby: Lobby) {
  const [last, setLast] = useState<DeckChoice>();
  const [unanswered, setUnanswered] = useState(0);
  const [problems, setProblems] = useState<Translated[]>([]);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const version = useRef(0); // an answer can come before the lobby does
  version.current = Math.max(version.current, lobby.version);

  async function send(choice: DeckChoice) {
    const before = version.current;
    setProblems([]);
    try {
      await call("invites.choose_deck", { ...choice, version: before }, token);
      version.current = Math.max(version.current, before + 1);
    } catch (error) {
      setProblems(problemsOf(error));
      throw error;
    } finally {
      setUnanswered((count) => count - 1);
    }
  }
  function choose(choice: DeckChoice) {
    setLast(choice);
    setUnanswered((count) => count + 1);
    const sent = queue.current.then(() => send(choice));
    queue.current = sent.catch(() => undefined);
    return sent;
  }
  const pending = unanswered > 0 || lobby.version < version.current ? last : undefined;
  return { choose, pending, problems };
}
