import type { ComponentChildren } from "preact";
import { useWords } from "../language";
import type { PuzzleInPlay } from "../messages";
import { Dialog } from "../parts/Dialog";
import { ProblemList } from "../parts/ProblemList";
import { call, download } from "../transport/calls";
import { useAction } from "../transport/hooks";
import { levelName } from "./levels";

interface Props {
  game: string;
  puzzle: PuzzleInPlay;
  onClose: () => void;
  children: ComponentChildren;
}

/** A puzzle's menu, with what counts as solving it. */
export function About({ game, puzzle: { number, level }, onClose, children }: Props) {
  const { t } = useWords();
  const { run, problems } = useAction();
  const save = () => run(async () => download(await call("puzzles.download", { game, number })));
  return (
    <Dialog
      title={t("Puzzle {number} ({level})", { number, level: levelName(level) })}
      kind="puzzle-told"
      onClose={onClose}
    >
      <p>
        {t(
          "Find the one first move that wins within three decisions, whatever the opponent holds and does.",
        )}
      </p>
      <p class="muted">
        {t(
          "Each time that you are asked is one decision, even with a single option or by a card's effect. The unseen cards may be anywhere in the opponent's hand and deck, and luck is always against you.",
        )}
      </p>
      <ProblemList problems={problems} />
      <div class="stack puzzle-menu">
        {children}
        <a class="button" href={`#/puzzles/${game}`}>
          {t("Choose by difficulty")}
        </a>
        <button name="download" onClick={save}>
          {t("Download as a scenario")}
        </button>
      </div>
    </Dialog>
  );
}
