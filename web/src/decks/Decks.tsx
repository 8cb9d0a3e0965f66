import "./decks.css";
import { useState } from "preact/hooks";
import type { GameInfo } from "../messages";
import { Page } from "../pages/Page";
import { Builder } from "./builder/Builder";
import { DeckList } from "./DeckList";
import { keep, recall } from "./kept";
import { Owned } from "./Owned";
import { PoolContext, BUILT_IN, lastSet } from "./pool";

type Rules = Record<string, string>;

/** An option remembered from another release would get every request refused. */
function stillOffered(game: GameInfo, rules: Rules): Rules {
  const offered = ([name, value]: [string, string]) =>
    game.options.some(
      (it) => it.name === name && (it.values?.some((choice) => choice.value === value) ?? true),
    );
  return Object.fromEntries(Object.entries(rules).filter(offered));
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** `path` is a set, and then nothing, `owned`, `edit/<deck>`, `move/<deck>`, `new[/<starter>]` or `paste`. */
export function Decks({ game, path }: { game: GameInfo; path: string[] }) {
  const [set = "", page = "", deck = ""] = path.map(decoded);
  const [, setChanged] = useState({});
  const rulesKey = `${game.name} deck rules`;
  const pool = {
    game,
    cardSet: set === BUILT_IN ? "" : set || lastSet(game),
    rules: stillOffered(game, recall<Rules>(rulesKey) ?? {}),
    setRules(rules: Rules) {
      keep(rulesKey, rules);
      setChanged(rules);
    },
  };
  return (
    <Page game={game.name}>
      <PoolContext.Provider key={[game.name, ...path].join("/")} value={pool}>
        {page === "owned" ? <Owned /> : page ? <Builder way={page} deck={deck} /> : <DeckList />}
      </PoolContext.Provider>
    </Page>
  );
}
