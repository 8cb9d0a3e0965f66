import { useWords } from "../../language";
import type { SetCard } from "../../messages";
import { Card, Picture } from "../../parts/cards/Card";
import { usePhotoShape } from "../../parts/cards/wholePhoto";

/** The card, or for a draft, what it still needs. */
export function SetCardFace({ game, entry }: { game: string; entry: SetCard }) {
  const { say, t } = useWords();
  const { name, number, image = "" } = entry.cells;
  const { shape, listeners } = usePhotoShape(image);
  if (entry.face) return <Card game={game} face={entry.face} />;
  return (
    <span class="card">
      <span class={`face draft to-read ${shape}`}>
        <span class="picture" {...listeners}>
          <Picture game={game} image={image} />
        </span>
        <span class="name">{name}</span>
        <span class="lines">
          <b>{t("Still needs")}</b>
          {entry.needs.map(say).join(t(", "))}
        </span>
        <span class="foot">
          <span>{number && `No.${number}`}</span>
          <span>{t("DRAFT")}</span>
        </span>
      </span>
    </span>
  );
}
