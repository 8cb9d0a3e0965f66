import "./life.css";
import { signed } from "../../board/chips";
import { useWords } from "../../language";
import type { DkBoard } from "../../messages";
import { PileSize } from "../../motion/Counted";
import { useTable } from "../../table/context";

/** The deck as a life bar, with the damage that is being faced hatched on it. */
export function Life({ board, seat }: { board: DkBoard; seat: 0 | 1 }) {
  const { t } = useWords();
  const { view, fresh, step } = useTable();
  const { deck_size, hand_size, trash, played } = board.players[seat];
  const all = Math.max(1, deck_size + hand_size + trash.length + played.length);
  // While an effect is asking, the technique has already been answered.
  const threat = view.to_move === seat && !view.question ? Math.min(board.incoming, deck_size) : 0;
  const sum = (kind: string) =>
    fresh.reduce(
      (n, event) => n + (event.kind === kind && event.seat === seat ? event.cards.length : 0),
      0,
    );
  const change = sum("recover") - sum("damage");
  const share = (cards: number) => ({ translate: `${(100 * cards) / all}%` });
  return (
    <div
      class={deck_size * 4 <= all ? "life low" : "life"}
      role="meter"
      aria-label={t("Deck")}
      aria-valuenow={deck_size}
      aria-valuemax={all}
    >
      <span class="count">
        <small>{t("Deck")}</small> <PileSize pile="deck" size={deck_size} />
      </span>
      <span class="track" style={{ "--cards": all }}>
        <i class="threat" style={share(deck_size)} />
        <i style={share(deck_size - threat)} />
      </span>
      {change !== 0 && (
        <b key={step} class={change > 0 ? "change healed" : "change"}>
          {signed(change)}
        </b>
      )}
    </div>
  );
}
