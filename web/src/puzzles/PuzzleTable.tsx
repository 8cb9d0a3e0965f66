import { useLayoutEffect, useState } from "preact/hooks";
import { presentationOf } from "../board/presentation";
import { useWords } from "../language";
import type { GameInfo, PuzzleInPlay, SeatView } from "../messages";
import { Page } from "../pages/Page";
import { Confirm } from "../parts/Confirm";
import { Dialog } from "../parts/Dialog";
import { useInputPause } from "../parts/inputPause";
import { ProblemList } from "../parts/ProblemList";
import { playSound } from "../sound/sounds";
import { Table } from "../table/Table";
import { About } from "./About";
import { Answer, Line } from "./Explanation";
import { stars } from "./levels";
import { Solved } from "./Solved";
import { Unseen } from "./Unseen";
import { usePuzzle } from "./usePuzzle";

type Opened = "about" | "give up" | "answer" | "failed" | "solved";

/** With no `number`, it is the day's puzzle. */
export function PuzzleTable({ game, number }: { game: GameInfo; number: number | null }) {
  const words = useWords();
  const { say, t } = words;
  const { day, puzzle, scene, busy, problems, begun, ...actions } = usePuzzle(game.name, number);
  const [opened, open] = useState<Opened>();
  const close = () => open(undefined);
  useInputPause([puzzle]);
  useLayoutEffect(() => {
    const step = puzzle?.step;
    if (step && step.verdict !== "open") {
      playSound(step.verdict === "solved" ? "right" : "wrong");
      open(step.verdict);
    } else if (step?.answer && !begun) open("answer");
  }, [puzzle]);
  const home = `#/puzzles/${game.name}`;
  if (!puzzle || !scene) {
    return (
      <Page game={game.name}>
        <ProblemList problems={problems} />
        {problems.length > 0 && (
          <a class="button" href={home}>
            {t("All puzzles")}
          </a>
        )}
      </Page>
    );
  }

  const { verdict, answer, why_not, marked } = puzzle.step;
  const deciding = !busy && verdict === "open";
  const again = (
    <button key="again" name="again" class="primary" onClick={() => (close(), actions.restart())}>
      {t("Try again", { context: "puzzle" })}
    </button>
  );
  const giveUp = () => (puzzle.daily && !puzzle.helped ? open("give up") : showAnswer());
  const showAnswer = () => (close(), actions.showAnswer());
  const seeAnswer = (
    <button name="answer" onClick={giveUp}>
      {t("See the answer")}
    </button>
  );
  const next = (
    <a class="button primary next" href={puzzle.next ? `${home}/${puzzle.next}` : home}>
      {puzzle.next ? t("Next puzzle") : t("All puzzles")}
    </a>
  );
  return (
    <div
      class="puzzle"
      data-verdict={busy ? "" : verdict}
      data-number={puzzle.number}
      data-left={puzzle.step.left}
    >
      <Table
        game={game}
        scene={scene}
        rules={puzzle.rules}
        home={home}
        onMove={deciding ? actions.play : undefined}
        onMenu={() => open("about")}
        prompt={busy ? "" : prompt(puzzle, scene.view, game, words)}
        marked={(deciding && marked) || undefined}
        remark={`${t("No.{number}", { context: "puzzle", number: puzzle.number })} ${stars(puzzle.level)}`}
        farHand={<Unseen lists={puzzle.lists} />}
        above={<ProblemList problems={problems} />}
        buttons={
          !busy &&
          verdict !== "open" && (
            <>
              <button key="why" name="why" onClick={() => open(verdict)}>
                {t("Explanation")}
              </button>
              {verdict === "solved" ? next : again}
            </>
          )
        }
      >
        {opened === "about" && (
          <About game={game.name} puzzle={puzzle} onClose={close}>
            {again}
            {seeAnswer}
            {puzzle.next && puzzle.next !== puzzle.number && next}
          </About>
        )}
        {opened === "give up" && (
          <Confirm
            title={t("See the answer")}
            yes={t("See the answer")}
            onYes={showAnswer}
            onClose={close}
          >
            <p>
              {t("A daily puzzle counts for your streak only if you solve it before you look.")}
            </p>
          </Confirm>
        )}
        {opened === "failed" && why_not && (
          <Dialog title={t("Not that move")} kind="puzzle-told" onClose={close}>
            <Line line={why_not} />
            <div class="row puzzle-buttons">
              {seeAnswer}
              {again}
            </div>
          </Dialog>
        )}
        {opened === "answer" && answer && (
          <Dialog title={t("The answer", { context: "puzzle" })} kind="puzzle-told" onClose={close}>
            <Answer answer={answer} />
            <div class="row puzzle-buttons">
              <button name="follow" onClick={close}>
                {t("Play it on the board")}
              </button>
              {next}
            </div>
          </Dialog>
        )}
        {opened === "solved" && answer && (
          <Solved title={say(game.title)} {...{ home, day, puzzle, next }} onClose={close}>
            <Answer answer={answer} />
          </Solved>
        )}
      </Table>
    </div>
  );
}

/** A card's question is left to the table, which words it. */
function prompt(
  { step }: PuzzleInPlay,
  view: SeatView,
  game: GameInfo,
  { say, t }: ReturnType<typeof useWords>,
) {
  if (step.verdict === "solved") return t("Solved!");
  if (step.verdict === "failed") return t("That move does not force the win in time.");
  if (view.question) return undefined;
  if (step.marked) return t("Play the marked move.");
  if (step.left === 1) return t("Right so far. Now win with your last decision.");
  if (step.left === 2) return t("Right so far. You have two decisions left.");
  // The board may still show the turn before, so say whose move it is too.
  const asked = say(presentationOf(game.name).prompt(view));
  return `${t("Win within three decisions, whatever the opponent holds.")}\n${asked}`;
}
