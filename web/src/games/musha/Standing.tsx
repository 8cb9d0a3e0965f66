import "./standing.css";
import { removedPiles } from "../../board/inForce";
import { knownPiles, PilesButton } from "../../board/piles";
import { tr, useWords } from "../../language";
import type { MushaBoard } from "../../messages";
import { PileSize } from "../../motion/Counted";
import { useTable } from "../../table/context";
import { SeatName } from "../../table/SeatName";

const MOST_STARS = 5;

/** A player's name, wins and pile sizes. */
export function Standing({ board, seat }: { board: MushaBoard; seat: 0 | 1 }) {
  const { t } = useWords();
  const { view } = useTable();
  const { wins_needed, turn_player, players } = board;
  const player = players[seat];
  const piles = [
    { title: tr("Discard pile"), cards: player.discard },
    ...removedPiles(player),
    ...knownPiles(player, seat === view.seat),
  ];
  const score = `${player.wins} / ${wins_needed}`;
  const counts = [
    [t("Hand", { context: "dk" }), "hand", player.hand_size],
    [t("Deck"), "deck", player.deck_size],
    [t("Discard"), "discard", player.discard.length],
  ] as const;
  return (
    <PilesButton
      seat={seat}
      what={tr("piles", { context: "owned" })}
      piles={piles}
      kind="standing open-trash"
    >
      <SeatName seat={seat} />
      <span class="wins">
        <span role="img" aria-label={t("Wins: {score}", { score })}>
          {wins_needed > MOST_STARS
            ? `★ ${score}`
            : "★".repeat(player.wins) + "☆".repeat(wins_needed - player.wins)}
        </span>
        {turn_player === seat && (
          <small class="leads" title={t("Turn player")}>
            {t("Leads")}
          </small>
        )}
      </span>
      <span class="pile-sizes">
        {counts.map(([name, pile, size]) => (
          <span>
            <small>{name}</small>
            <PileSize pile={pile} size={size} />
          </span>
        ))}
      </span>
    </PilesButton>
  );
}
