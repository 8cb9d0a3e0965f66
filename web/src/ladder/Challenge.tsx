import "./ladder.css";
import { useEffect } from "preact/hooks";
import { useWords } from "../language";
import type { GameInfo, Rival } from "../messages";
import { Page } from "../pages/Page";
import { ProblemList } from "../parts/ProblemList";
import { call } from "../transport/calls";
import { useAction } from "../transport/hooks";
import { ladderDeck, ladderSet, withWonDecks } from "./choice";
import { GroupPortrait, Portrait } from "./Portrait";
import { ladderLink, nextRival } from "./rivals";

/** Leads to the table, so that a link can challenge a rival before the application has started. */
export function Challenge({ game, number }: { game: GameInfo; number?: string }) {
  const { say, t } = useWords();
  const { run, problems } = useAction();
  const rival = game.rivals.find((it) => String(it.number) === number);
  useEffect(() => {
    void import("../table/TablePage").catch(() => {}); // meanwhile; its screen reports a failure
    const { hash } = location;
    run(async () => {
      const address = await challenge(game, rival);
      if (location.hash === hash) location.replace(address);
    });
  }, []);
  return (
    <Page game={game.name}>
      <section class="stack challenging">
        {rival ? <Portrait game={game} rival={rival} /> : <GroupPortrait game={game} />}
        <h1>{rival ? say(rival.name) : t("The ladder")}</h1>
        <ProblemList problems={problems} />
        {problems.length > 0 ? (
          <a class="button primary" href={ladderLink(game, rival)}>
            {t("Back to the ladder")}
          </a>
        ) : (
          <p class="muted">{t("Shuffling the decks…")}</p>
        )}
      </section>
    </Page>
  );
}

/** The address to go on to, which is the ladder's if the player has something to choose first. */
async function challenge(game: GameInfo, named?: Rival): Promise<string> {
  const [rungs, offer] = await Promise.all([
    call("ladder.rungs", { game: game.name }),
    call("games.offer", { game: game.name, card_set: ladderSet(game) }),
  ]);
  const rival = named ?? nextRival(game, rungs);
  const deck = ladderDeck(game, withWonDecks(game, offer, rungs));
  if (!rival || !(deck || rungs[rival.number - 1]!.unfinished)) return ladderLink(game, rival);
  const { token } = await call("ladder.challenge", {
    game: game.name,
    rival: rival.number,
    deck: deck?.id ?? "",
    card_set: offer.card_set,
  });
  return `#/table/${token}`;
}
