import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { ask, problemsOf } from "../api";
import type { Game, Text } from "../protocol";

/** What every request of the builder is about. */
export interface Bench {
  game: Game;
  cardSet: string;
  rules: Record<string, string>;
  setRules: (rules: Record<string, string>) => void;
}

export const BUILT_IN = "built-in";
export const TYPING_MS = 200;
export const BenchContext = createContext<Bench | undefined>(undefined);

export function useBench() {
  const bench = useContext(BenchContext)!;
  const { game, cardSet, rules } = bench;
  const route = (name: string) => `decks/${game.name}/${name}`;
  const inSet = (body: object) => ({ card_set: cardSet, rules, ...body });
  return {
    ...bench,
    route,
    inSet,
    post: <T>(name: string, body: object = {}) => ask<T>(route(name), inSet(body)),
    link: (...parts: string[]) =>
      ["#/decks", game.name, cardSet || BUILT_IN, ...parts.map(encodeURIComponent)].join("/"),
  };
}

/** Asks again whenever the question changes. The last answer stays until the next one comes. */
export function useAnswer<T>(name: string, body: object = {}, delay = 0) {
  const { post, inSet } = useBench();
  const question = JSON.stringify([name, inSet(body)]);
  const [got, setGot] = useState<{ question?: string; answer?: T; problems: Text[] }>({
    problems: [],
  });
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(() => {
      post<T>(name, body).then(
        (answer) => wanted && setGot({ question, answer, problems: [] }),
        (error) => wanted && setGot((last) => ({ ...last, problems: problemsOf(error) })),
      );
    }, delay);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [question]);
  return { answer: got.answer, problems: got.problems, fresh: got.question === question };
}

/** For a button: one try at a time, and what went wrong with the last. */
export function useAttempt() {
  const [busy, setBusy] = useState(false);
  const [problems, setProblems] = useState<Text[]>([]);
  function attempt(action: () => Promise<unknown>) {
    if (busy) return;
    setBusy(true);
    setProblems([]);
    action()
      .catch((error) => setProblems(problemsOf(error)))
      .finally(() => setBusy(false));
  }
  return { busy, problems, attempt };
}
