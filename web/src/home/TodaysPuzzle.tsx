import { joined, tr, useWords } from "../language";
import type { DailyPuzzles, GameInfo } from "../messages";

/** Once it is solved, it leads to the other puzzles and to practice. */
export function TodaysPuzzle({ game, daily }: { game: GameInfo; daily?: DailyPuzzles }) {
  const { say, t } = useWords();
  const today = daily?.games.find((it) => it.game === game.name);
  const notes = [
    daily?.streak ? [tr("Streak: {streak}", { context: "puzzle", streak: daily.streak })] : [],
    today?.solved && today.practice_due
      ? [tr("{count} to practise", { count: today.practice_due })]
      : [],
  ].flat();
  return (
    <a
      class="button todays-puzzle"
      href={`#/puzzles/${game.name}${today?.solved ? "" : "/today"}`}
      data-solved={today && String(today.solved)}
    >
      <span>
        {today?.solved && (
          <span role="img" aria-label={t("Solved", { context: "puzzle" })}>
            ✓{" "}
          </span>
        )}
        {t("Today's puzzle", { context: "puzzle" })}
      </span>
      {notes.length > 0 && <small>{say(joined(notes))}</small>}
    </a>
  );
}
