import "./table-card.css";
import { useContext, useMemo } from "preact/hooks";
import { useWords } from "../language";
import { presentationOf } from "../board/presentation";
import { Card } from "../parts/cards/Card";
import { SeatContext, useTable, type Picked } from "./context";

export { byNumber } from "../parts/cards/Piles";

interface Props extends Picked {
  kind?: string;
  /** Its owner, if it lies on neither side. */
  seat?: number;
}

/** A card on the table. Touching it enlarges it, and never plays it. */
export function TableCard({ kind = "", seat, ...card }: Props) {
  const side = useContext(SeatContext);
  const { say, t } = useWords();
  const { game, view, face, marked, picked, pick, hover } = useTable();
  const shown = face(card.reference);
  const touch = view.touches[card.zone ?? ""]?.find((other) => other.card === card.reference);
  const deciding = view.options.length > 0;
  const state = !touch || !deciding ? "" : touch.refusal ? "barred" : "playable";
  const described = useMemo(() => presentationOf(game.name).describe(shown), [game, shown]);
  const label = [say(shown.name), say(described)];
  if (state === "playable") label.push(t("playable"));
  return (
    <button
      class={`table-card ${state} ${kind} ${marked && touch?.move === marked ? "marked" : ""}`}
      data-card={card.reference}
      data-seat={seat ?? side}
      data-zone={card.id.split(" ")[0]}
      aria-label={label.join(", ")}
      aria-pressed={picked?.id === card.id}
      onClick={() => pick(picked?.id === card.id ? undefined : card)}
      onPointerEnter={() => hover(card.reference)}
      onFocus={() => hover(card.reference)}
    >
      <Card game={game.name} face={shown} />
    </button>
  );
}

/** Ids that stay the same as other cards come and go, so that only new cards fly in. */
export function identify(place: string, references: string[]): Picked[] {
  return references.map((reference, index) => {
    const copy = references.slice(0, index).filter((other) => other === reference).length;
    return { id: `${place} ${reference} ${copy}`, reference };
  });
}
