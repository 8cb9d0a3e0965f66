import { useWords } from "../language";
import { useCall } from "../transport/hooks";
import { Rating } from "./Rating";
import { recordLink } from "./words";

/** Leads to a game's record, and shows the rating once there is one. */
export function RatingLink({ game }: { game: string }) {
  const { t } = useWords();
  const { answer: rating } = useCall("progress.rating", { game });
  return (
    <a class="button rating-link" href={recordLink(game)}>
      {rating ? t("Rating") : t("Record", { context: "results" })}
      {rating && <Rating {...rating} />}
    </a>
  );
}
