import { useWords } from "../../language";
import type { SetCard } from "../../messages";
import { Card, Picture } from "../../parts/cards/Card";

/** The card, or for a draft, what it still needs. */
export function SetCardFace({ game, entry }: { game: string; entry: SetCard }) {
  const { say, t } = useWords();
  if (entry.face) return <Card game={game} face={entry.face} />;
  const { name, number, image = "" } = entry.cells;
  return (
    <span class="card">
      <span class="face draft">
        <span class="picture">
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
