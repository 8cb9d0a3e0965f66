import { useEffect, useState } from "preact/hooks";
import { GroupPortrait, Portrait } from "../ladder/Portrait";
import { challengeLink, ladderLink, nextRival } from "../ladder/rivals";
import { useWords } from "../language";
import type { DailyPuzzles, GameInfo, LadderRung } from "../messages";
import { keep, recall } from "../parts/storage";
import { localDay } from "../puzzles/day";
import { RatingLink } from "../record/RatingLink";
import { useCall } from "../transport/hooks";
import { TodaysPuzzle } from "./TodaysPuzzle";

/** For each game that has a ladder: the next rival, today's puzzle and the lesson. */
export function UpNext({ games }: { games: GameInfo[] }) {
  const { answer: daily } = useCall("puzzles.today", { day: useToday() });
  return (
    <div class="seats">
      {games
        .filter((game) => game.rivals.length > 0)
        .map((game) => (
          <GameTile game={game} daily={daily} />
        ))}
    </div>
  );
}

/** An installed app is left open overnight. */
function useToday(): string {
  const [day, setDay] = useState(localDay);
  useEffect(() => {
    const follow = () => setDay(localDay());
    document.addEventListener("visibilitychange", follow);
    return () => document.removeEventListener("visibilitychange", follow);
  }, []);
  return day;
}

/** As it was last time until the application answers, or every visit would begin with the lesson. */
function useHasBegun(game: GameInfo, rungs?: LadderRung[]): boolean {
  const key = `${game.name} ladder begun`;
  const hasBegun = rungs?.some((it) => it.wins + it.losses > 0 || it.unfinished) ?? !!recall(key);
  useEffect(() => keep(key, hasBegun ? "yes" : ""), [hasBegun]);
  return hasBegun;
}

function GameTile({ game, daily }: { game: GameInfo; daily?: DailyPuzzles }) {
  const { say, t } = useWords();
  const { answer: rungs } = useCall("ladder.rungs", { game: game.name });
  const learning = !useHasBegun(game, rungs) && game.lesson;
  const next = rungs && nextRival(game, rungs);
  const isOnTop = !!rungs && !next;
  return (
    <section class="up-next" data-game={game.name}>
      <header>
        <h2>{say(game.title)}</h2>
        <RatingLink game={game.name} />
      </header>
      <div class="rival-row">
        <a class="to-ladder" href={ladderLink(game)}>
          <Standing game={game} rungs={rungs} />
        </a>
        <a
          class={learning || isOnTop ? "button challenge" : "button challenge primary"}
          href={challengeLink(game)}
        >
          {isOnTop
            ? t("Choose a rival")
            : next && rungs[next.number - 1]!.unfinished
              ? t("Resume")
              : t("Challenge")}
        </a>
      </div>
      <div class="also">
        {game.puzzles && <TodaysPuzzle game={game} daily={daily} />}
        {game.lesson && (
          <a class={learning ? "button primary" : "button"} href={`#/lesson/${game.name}`}>
            {t("Learn in 5 minutes")}
          </a>
        )}
      </div>
    </section>
  );
}

/** Until the application has answered, it names nobody. */
function Standing({ game, rungs }: { game: GameInfo; rungs?: LadderRung[] }) {
  const { say, t } = useWords();
  const next = rungs && nextRival(game, rungs);
  if (!next) {
    return (
      <span class="two-lines">
        <b class={rungs && "warning"}>{rungs ? t("You are the champion!") : t("The ladder")}</b>
        <GroupPortrait game={game} />
      </span>
    );
  }
  return (
    <>
      <Portrait game={game} rival={next} />
      <span class="two-lines">
        <small>
          {t("Next rival")} {next.number}/{game.rivals.length}
        </small>
        <b>{say(next.name)}</b>
        <span class="ladder-bar">
          {rungs.map(({ state }) => (
            <i data-state={state} />
          ))}
        </span>
      </span>
    </>
  );
}
