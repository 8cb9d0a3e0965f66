import { useWords } from "../language";
import { useCall } from "../transport/hooks";
import { Rating } from "./Rating";
import { whyUnrated } from "./words";

/** For the end of a game. The line keeps its room meanwhile, so that no button moves. */
export function RatingChange({ token }: { token: string }) {
  const { say, t } = useWords();
  const { answer: standing, problems } = useCall("progress.standing", {}, token);
  if (standing === null) return null;
  const why = standing ? whyUnrated(standing.unrated) : problems[0];
  return (
    <p class="game-rating" role="status">
      {why && <span class="muted">{say(why)}</span>}
      {standing?.after && (
        <>
          {t("Rating")} <Rating {...standing.after} />
        </>
      )}
    </p>
  );
}
