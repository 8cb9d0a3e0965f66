import "./ladder.css";
import { useState } from "preact/hooks";
import { useWords } from "../language";
import type { GameInfo, LadderRung, Rival } from "../messages";
import { Page } from "../pages/Page";
import { replaceAddress } from "../parts/history";
import { ProblemList } from "../parts/ProblemList";
import { RatingLink } from "../record/RatingLink";
import { useCall } from "../transport/hooks";
import { Champion } from "./Champion";
import { keepLadderSet, ladderSet } from "./choice";
import { Portrait } from "./Portrait";
import { RivalSheet } from "./RivalSheet";
import { challengeLink, ladderLink, nextRival } from "./rivals";
import { YourDeck } from "./YourDeck";

export function LadderPage({ game, number }: { game: GameInfo; number?: string }) {
  const { say, t } = useWords();
  const [chosen, setChosen] = useState(number);
  const [cardSet, setCardSet] = useState(ladderSet(game));
  const { answer: rungs, problems } = useCall("ladder.rungs", { game: game.name });
  const offered = useCall("games.offer", { game: game.name, card_set: cardSet });
  const offer = offered.answer;
  const next = rungs && nextRival(game, rungs);
  const rival =
    game.rivals.find((it) => String(it.number) === chosen) ?? next ?? game.rivals.at(-1)!;
  const rung = rungs?.[rival.number - 1];

  function choose(other: Rival) {
    setChosen(String(other.number));
    replaceAddress(ladderLink(game, other));
  }
  function chooseSet(id: string) {
    keepLadderSet(game, id);
    setCardSet(id);
  }
  return (
    <Page game={game.name}>
      <header class="ladder-heading">
        <div>
          <h1>{t("The ladder")}</h1>
          <p class="muted">{say(game.title)}</p>
        </div>
        <RatingLink game={game.name} />
      </header>
      <ProblemList problems={[...problems, ...offered.problems]} />
      {rungs && rung && offer && (
        <>
          {!next && <Champion game={game} />}
          <ol class="ladder">
            {game.rivals.map((it, place) => (
              <li>
                <Rung
                  game={game}
                  rival={it}
                  rung={rungs[place]!}
                  shown={it === rival}
                  onChoose={choose}
                />
              </li>
            ))}
          </ol>
          <div class="seats">
            <RivalSheet game={game} rival={rival} rung={rung} cardSet={offer.card_set} />
            <YourDeck
              key={offer.card_set}
              game={game}
              offer={offer}
              rungs={rungs}
              onSet={chooseSet}
            />
          </div>
          <p class="muted">
            {t("The rivals are characters that we invented. They are not in the original game.")}
          </p>
          {rung.state !== "locked" && (
            <div class="start stack">
              <a class="button primary challenge" href={challengeLink(game, rival)}>
                {rung.unfinished
                  ? t("Continue the game with {name}", { name: rival.name })
                  : t("Challenge {name}", { name: rival.name })}
              </a>
            </div>
          )}
        </>
      )}
    </Page>
  );
}

interface RungProps {
  game: GameInfo;
  rival: Rival;
  rung: LadderRung;
  shown: boolean;
  onChoose: (rival: Rival) => void;
}

function Rung({ game, rival, rung: { state }, shown, onChoose }: RungProps) {
  const { say, t } = useWords();
  const states = {
    beaten: t("Beaten", { context: "rival" }),
    next: t("Next", { context: "rival" }),
    locked: t("Locked", { context: "rival" }),
  };
  return (
    <button class="rung" data-state={state} aria-pressed={shown} onClick={() => onChoose(rival)}>
      <Portrait game={game} rival={rival} />
      <b>{say(rival.name)}</b>
      <small>{rival.rating}</small>
      <span class="rung-state">{states[state]}</span>
    </button>
  );
}
