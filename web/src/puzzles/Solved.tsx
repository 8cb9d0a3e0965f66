import type { ComponentChildren } from "preact";
import { CopyField } from "../hosting/Share";
import { useWords } from "../language";
import type { PuzzleInPlay } from "../messages";
import { ON_SITE } from "../onSite";
import { Dialog } from "../parts/Dialog";
import { ShareButton } from "../site/friends/ShareButton";
import { stars } from "./levels";

interface Props {
  /** The game's. */
  title: string;
  home: string;
  day: string;
  puzzle: PuzzleInPlay;
  next: ComponentChildren;
  onClose: () => void;
  children: ComponentChildren;
}

const MOST_MARKS = 5;

/** The good news, a line to share that names no card or move, and then the explanation. */
export function Solved({ title, home, day, puzzle, next, onClose, children }: Props) {
  const { t } = useWords();
  const { number, level, daily, tries, helped, streak } = puzzle;
  const days = daily && !helped && t("Streak: {streak}", { context: "puzzle", streak });
  const marks = tries > MOST_MARKS ? `🟥×${tries - 1}🟩` : `${"🟥".repeat(tries - 1)}🟩`;
  const name = daily
    ? t("Fudaba daily puzzle {day}, {title}", { day, title })
    : t("Fudaba puzzle {number}, {title}", { number, title });
  const line = [name, stars(level), marks, days].filter(Boolean).join(" ");
  const address = `${location.origin}${location.pathname}${home}/${number}`;
  return (
    <Dialog title={t("Solved!")} kind="puzzle-told" onClose={onClose}>
      {days && <p class="puzzle-streak">{days}</p>}
      {helped && <p class="muted">{t("You saw the answer first, so this one is not counted.")}</p>}
      {!helped && ON_SITE && <p class="muted">{line}</p>}
      {!helped && !ON_SITE && <CopyField link={line} label={t("Share the result")} />}
      <div class="row puzzle-buttons">
        {!helped && ON_SITE && (
          <ShareButton name="share" label={t("Share the result")} text={line} url={address} />
        )}
        {next}
      </div>
      {children}
    </Dialog>
  );
}
