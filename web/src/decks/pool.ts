import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameInfo, PoolSource } from "../messages";
import { keep, recall } from "../parts/storage";
import { call } from "../transport/calls";
import { useCall } from "../transport/hooks";
import type { Method, RequestOf } from "../transport/transport";

/** The cards and rules that a deck is built from. */
export interface Pool {
  game: GameInfo;
  /** The token of a table before its deal, where a guest may build too. Nothing is owned there. */
  table?: string;
  cardSet: string;
  rules: Record<string, string>;
  setRules: (rules: Record<string, string>) => void;
}

export const BUILT_IN = "built-in";
export const PoolContext = createContext<Pool | undefined>(undefined);

// The new-game page remembers its set under the same key, so each opens where the other was.
export const lastSet = (game: GameInfo) => recall(`${game.name} set`);
export const rememberSet = (game: GameInfo, id: string) => keep(`${game.name} set`, id);

type PoolMethod = {
  [M in Method]: RequestOf<M> extends { source: PoolSource } ? M : never;
}[Method];
type PoolRequest<M extends PoolMethod> = Omit<RequestOf<M>, "source">;

export function usePool() {
  const pool = useContext(PoolContext)!;
  const { game, table, cardSet, rules } = pool;
  const home = table ? ["#/table", table] : ["#/decks", game.name, cardSet || BUILT_IN];
  const source = { game: game.name, card_set: cardSet, rules };
  return {
    ...pool,
    source,
    ask: <M extends PoolMethod>(method: M, request: PoolRequest<M>) =>
      call(method, { source, ...request }, table),
    link: (...parts: string[]) => [...home, ...parts.map(encodeURIComponent)].join("/"),
  };
}

/** The answer of a call about the set and rules in use. */
export function usePoolCall<M extends PoolMethod>(method: M, request: PoolRequest<M>) {
  const { source, table } = usePool();
  return useCall(method, { source, ...request }, table);
}
