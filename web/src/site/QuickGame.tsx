// `?play=dk`: an address to share, which goes straight to a game against the computer.

import { get, set } from "idb-keyval";
import { useEffect } from "preact/hooks";
import { useWords } from "../language";
import type { GameInfo } from "../messages";
import { Page } from "../pages/Page";
import { ProblemList } from "../parts/ProblemList";
import { call } from "../transport/calls";
import { useAction } from "../transport/hooks";

/** Turns the query into a screen's address, so that the page's other links leave it behind. */
export function followPlayAddress(): void {
  const address = new URL(location.href);
  const game = address.searchParams.get("play");
  if (game === null) return;
  address.searchParams.delete("play");
  address.hash ||= `#/quick/${encodeURIComponent(game)}`;
  history.replaceState(null, "", address);
}

export function QuickGame({ game }: { game: GameInfo }) {
  const { say } = useWords();
  const { run, problems } = useAction();
  useEffect(() => {
    void import("../table/TablePage").catch(() => {}); // meanwhile; its screen reports a failure
    const { hash } = location;
    run(async () => {
      const token = await tableFor(game);
      if (location.hash === hash) location.replace(`#/table/${token}`);
    });
  }, []);
  return (
    <Page game={game.name}>
      <h1>{say(game.title)}</h1>
      <p>{say(game.tagline)}</p>
      <ProblemList problems={problems} />
    </Page>
  );
}

async function tableFor({ name, decks }: GameInfo): Promise<string> {
  // Not in localStorage, whose latest writes are lost when a browser is killed.
  const key = `${name} quick game`;
  const begun = await get<string>(key);
  if (begun && (await isUnfinished(begun))) return begun;
  const { token } = await call("tables.open", {
    game: name,
    decks: [decks[0]!.id, decks[1]!.id],
    bots: [null, "normal"],
  });
  await set(key, token);
  return token;
}

async function isUnfinished(token: string, page = 0): Promise<boolean> {
  const { games, pages } = await call("tables.list", { finished: false, page });
  if (games.some((it) => it.token === token)) return true;
  return page + 1 < pages && isUnfinished(token, page + 1);
}
