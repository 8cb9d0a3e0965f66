import { BUILT_IN } from "../decks/pool";
import { useWords } from "../language";
import type { GameInfo, LadderRung, Rival } from "../messages";
import { deckOf } from "./choice";
import { builderLink } from "./rivals";
import { Speech } from "./Speech";

interface Props {
  game: GameInfo;
  rival: Rival;
  rung: LadderRung;
  cardSet: string;
}

/** Who a rival is, how they play, and how the player has done against them. */
export function RivalSheet({ game, rival, rung, cardSet }: Props) {
  const { say, t } = useWords();
  const { state, wins, losses } = rung;
  const deck = deckOf(rival, cardSet);
  return (
    <section class="sheet stack rival-sheet" data-state={state}>
      <Speech game={game} rival={rival} line={rival.greeting} />
      <p class="muted">{say(rival.about)}</p>
      <p>
        <b>{say(deck.name)}</b>
        <span class="plan">{say(deck.about)}</span>
      </p>
      {state === "locked" && (
        <p class="warning">
          {t("Beat {name} to challenge this rival.", { name: game.rivals[rival.number - 2]!.name })}
        </p>
      )}
      {wins + losses > 0 && (
        <div class="about">
          <p class="muted">{t("You have won {wins} and lost {losses}.", { wins, losses })}</p>
          {state === "beaten" && (
            <a class="button" href={builderLink(game, rival, cardSet || BUILT_IN)}>
              {t("Open the list")}
            </a>
          )}
        </div>
      )}
    </section>
  );
}
