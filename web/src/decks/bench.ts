import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { ask, inviteRoute } from "../api";
import { useAnswer } from "../parts/answers";
import { keep, recall } from "../parts/storage";
import type { Game } from "../protocol";

/** What every request of the builder is about. */
export interface Bench {
  game: Game;
  /** The token of a table before its deal, where a guest may build too. Nothing is owned there. */
  table?: string;
  cardSet: string;
  rules: Record<string, string>;
  setRules: (rules: Record<string, string>) => void;
}

export const BUILT_IN = "built-in";
export const BenchContext = createContext<Bench | undefined>(undefined);

// The new-game page remembers its set under the same key, so each opens where the other was.
export const lastSet = (game: Game) => recall(`${game.name} set`);
export const rememberSet = (game: Game, id: string) => keep(`${game.name} set`, id);

export function useBench() {
  const bench = useContext(BenchContext)!;
  const { game, table, cardSet, rules } = bench;
  const route = (name: string) =>
    table ? `${inviteRoute(table)}/decks/${name}` : `decks/${game.name}/${name}`;
  const home = table ? ["#/table", table] : ["#/decks", game.name, cardSet || BUILT_IN];
  const inSet = (body: object) => ({ card_set: cardSet, rules, ...body });
  return {
    ...bench,
    route,
    inSet,
    post: <T>(name: string, body: object = {}) => ask<T>(route(name), inSet(body)),
    link: (...parts: string[]) => [...home, ...parts.map(encodeURIComponent)].join("/"),
  };
}

/** The answer of one of the builder's routes, for the set and rules in use. */
export function useAsked<T>(name: string, body: object = {}) {
  const { route, inSet } = useBench();
  return useAnswer<T>(route(name), inSet(body));
}
