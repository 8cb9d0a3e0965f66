import "./ending.css";
import { BUILT_IN } from "../decks/pool";
import { useWords } from "../language";
import type { GameInfo, Rival } from "../messages";
import { useCall } from "../transport/hooks";
import { Champion } from "./Champion";
import { Portrait } from "./Portrait";
import { builderLink, challengeLink, ladderLink } from "./rivals";
import { Speech } from "./Speech";

interface Props {
  token: string;
  game: GameInfo;
  rival: Rival;
  /** Null for a draw. */
  won: boolean | null;
}

/** What the rival says, what the game has earned, and the way on. */
export function RivalEnding({ token, game, rival, won }: Props) {
  const { t } = useWords();
  const { answer: win, problems } = useCall("ladder.win", { token });
  const following = game.rivals[rival.number];
  const ladder = (label: string, kind = "", at?: Rival) => (
    <a class={`button ${kind}`} href={ladderLink(game, at)}>
      {label}
    </a>
  );
  function wayOn() {
    if (!win) {
      return (
        <>
          <a class="button primary again" href={challengeLink(game, rival)}>
            {t("Try again", { context: "rival" })}
          </a>
          {ladder(t("Change decks"), "", rival)}
        </>
      );
    }
    if (!following) return ladder(t("Back to the ladder"), "primary");
    return (
      <a class="button primary next-rival" href={ladderLink(game, following)}>
        <Portrait game={game} rival={following} />
        {t("Next rival: {name}", { name: following.name })}
      </a>
    );
  }
  const isKnown = !won || win !== undefined || problems.length > 0;
  return (
    <div class="stack rival-ending">
      {won !== null && (
        <Speech game={game} rival={rival} line={won ? rival.losing : rival.winning} />
      )}
      {win?.first && !following && <Champion game={game} />}
      {win?.first && (
        <a class="button list-won" href={builderLink(game, rival, win.card_set || BUILT_IN)}>
          {t("You get the list “{deck}”", { deck: win.deck })}
        </a>
      )}
      {won && win === null && (
        <p class="muted">{t("A game adjusted by hand does not count on the ladder.")}</p>
      )}
      {isKnown && <div class="row">{wayOn()}</div>}
    </div>
  );
}
