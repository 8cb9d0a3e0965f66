import "./champion.css";
import { useWords } from "../language";
import type { GameInfo } from "../messages";
import { GroupPortrait } from "./Portrait";

/** For whoever has topped the ladder: the rivals cheer, one after another. */
export function Champion({ game }: { game: GameInfo }) {
  const { t } = useWords();
  return (
    <section class="champion">
      <svg viewBox="0 0 60 36" aria-hidden="true">
        <path d="M8 33 3 9l15 10L30 3l12 16L57 9l-5 24Z" />
        <circle cx="30" cy="23" r="4" />
      </svg>
      <h2>{t("You are the champion!")}</h2>
      <GroupPortrait game={game} />
      <p>{t("You have beaten every rival. Each is ready for another game at any time.")}</p>
    </section>
  );
}
