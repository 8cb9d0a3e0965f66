import "./side.css";
import { ChangeChips, signed } from "../../board/chips";
import { InForceChip, inForcePiles, removedPiles } from "../../board/inForce";
import { knownPiles, PilesButton } from "../../board/piles";
import type { SideProps } from "../../board/presentation";
import { tr, useWords } from "../../language";
import type { DkBoard, DkFace, DkPlayer, Face } from "../../messages";
import { PileSize } from "../../motion/Counted";
import { CardBacks } from "../../parts/cards/Card";
import { useTable } from "../../table/context";
import { SeatName } from "../../table/SeatName";
import { TableCard } from "../../table/TableCard";
import { Life } from "./Life";

export function Side({ board, seat }: SideProps<DkBoard>) {
  const { t } = useWords();
  const { view, face } = useTable();
  const player = board.players[seat];
  const printed = face(player.character) as Face & DkFace;
  const trash = [
    { title: tr("Trash"), cards: player.trash },
    { title: tr("Used characters"), cards: player.character_trash },
    ...removedPiles(player),
  ];
  const inForce = inForcePiles(board, seat);
  const upsideDown = player.upside_down ?? player.passes > 0;
  const known = [...knownPiles(player, seat === view.seat), ...nextCharacters(player)];
  const unshown = player.changes.filter(
    ({ stat, lasts }) =>
      stat === "technique-damage" || ["next-round", "whole-game"].includes(lasts),
  );
  return (
    <section class="dk-side">
      <TableCard
        key={board.round}
        id={`character ${seat}`}
        reference={player.character}
        kind={upsideDown ? "upside-down" : ""}
      />
      <div class="player-figures">
        <SeatName seat={seat} />
        <Life board={board} seat={seat} />
        <p class="chips">
          <Stat name={t("Power")} value={player.power} printed={printed.power!} />
          <Stat name={t("Speed")} value={player.speed} printed={printed.speed!} />
          <span class="chip">
            {t("Hand", { context: "dk" })} <PileSize pile="hand" size={player.hand_size} />
            <CardBacks count={player.hand_size} />
          </span>
          {player.passes > 0 && <span class="chip changed">{t("Passed")}</span>}
          {upsideDown && player.passes === 0 && (
            <span class="chip changed">{t("Upside down")}</span>
          )}
        </p>
      </div>
      <div class="pile-buttons">
        <PilesButton seat={seat} what={tr("trash", { context: "owned" })} piles={trash}>
          <small>{t("Trash")}</small>
          <PileSize pile="discard" size={player.trash.length} />
        </PilesButton>
        {known.length > 0 && (
          <PilesButton
            seat={seat}
            what={tr("cards to come", { context: "owned" })}
            piles={known}
            kind=""
          >
            <small>{t("To come")}</small>
          </PilesButton>
        )}
      </div>
      <p class="chips lasting">
        {player.boost !== 0 && (
          <span class="chip changed">
            {t("Next technique", { context: "dk" })} <b>{signed(player.boost)}</b>
          </span>
        )}
        <ChangeChips changes={unshown} />
        {inForce.length > 0 && (
          <PilesButton
            seat={seat}
            what={tr("effects in force", { context: "owned" })}
            piles={inForce}
            kind="in-force"
          >
            <InForceChip count={inForce.length} />
          </PilesButton>
        )}
      </p>
    </section>
  );
}

function nextCharacters({ characters, order_known }: DkPlayer) {
  const title = order_known
    ? tr("Next characters, in order")
    : tr("Next characters, in some order");
  return characters?.length ? [{ title, cards: characters, ordered: order_known }] : [];
}

function Stat({ name, value, printed }: { name: string; value: number; printed: number }) {
  return (
    <span class={value === printed ? "chip" : "chip changed"}>
      {name} <b>{value}</b>
      {value !== printed && (value > printed ? "↑" : "↓")}
    </span>
  );
}
