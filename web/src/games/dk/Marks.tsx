import "./marks.css";
import { tr, useWords } from "../../language";
import type { DkFace } from "../../messages";

type Mark = NonNullable<DkFace["mark"]>;

export const MARK_NAMES = {
  rock: tr("Rock"),
  scissors: tr("Scissors"),
  paper: tr("Paper", { context: "dk" }),
};

// Each hand is a palm and some fingers, drawn twice: thick for the outline, then thin.
const FINGERS: Record<Mark, string> = {
  rock: "M7 13V10.5M10.4 13V9M13.8 13V9M17.2 13V10.5",
  scissors: "M10 13L6.8 3.8M13 13L15.4 3.4M17 14V12.5",
  paper: "M8.5 16L3.6 12.6M9 13L7 5M11.8 12V3.4M14.4 13L16.4 4.6M16 15L20.2 8.4",
};
const PALMS: Record<Mark, string> = {
  rock: "M7 12H17.2V15Q17.2 18 14 18H10Q7 18 7 15Z",
  scissors: "M8.5 14H16.5V16Q16.5 19.5 13.5 19.5H11.5Q8.5 19.5 8.5 16Z",
  paper: "M9 13H15.5V16Q15.5 19.5 13 19.5H11.5Q9 19.5 9 16Z",
};
const CREASES: Record<Mark, string> = {
  rock: "M8.7 9.5V12.5M12.1 8.5V12.5M15.5 9.5V12.5M6 14.5H12",
  scissors: "M15.1 12V14.5M8 15.5H13",
  paper: "",
};

export function MarkIcon({ mark }: { mark: Mark }) {
  const { say } = useWords();
  const hand = FINGERS[mark] + PALMS[mark];
  return (
    <svg class={`mark ${mark}`} viewBox="0 0 24 24" role="img" aria-label={say(MARK_NAMES[mark])}>
      <path d={hand} class="outline" />
      <path d={hand} class="skin" />
      <path d={CREASES[mark]} class="crease" />
    </svg>
  );
}

export function ShieldIcon() {
  return (
    <svg class="mark shield" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 3L20 6V12Q20 18 12 21.5Q4 18 4 12V6Z" />
    </svg>
  );
}

/** Which mark beats which, with the one being faced ringed. */
export function Triangle({ faced }: { faced: Mark | null }) {
  const { say, t } = useWords();
  const about = t("Rock beats scissors, scissors beats paper, paper beats rock");
  return (
    <div class="triangle" role="img" aria-label={about} title={about}>
      <svg viewBox="0 0 100 100">
        {[0, 120, 240].map((turn) => (
          <path d="M66 35L73 48M66.5 46L73.5 49L75 41.5" transform={`rotate(${turn} 50 54)`} />
        ))}
      </svg>
      {(["rock", "scissors", "paper"] as const).map((mark) => (
        <span class={mark === faced ? `corner ${mark} faced` : `corner ${mark}`}>
          <MarkIcon mark={mark} />
          <small>{say(MARK_NAMES[mark])}</small>
        </span>
      ))}
    </div>
  );
}
