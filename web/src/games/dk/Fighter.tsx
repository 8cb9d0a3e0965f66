import { tr, useWords } from "../../language";
import { CardBacks } from "../../parts/cards/Card";
import { owned, type OpenPiles } from "../../table/context";
import { Changes, knownPiles, signed } from "../../table/hidden";
import { SeatName } from "../../table/SeatName";
import { TableCard } from "../../table/TableCard";
import { useDkTable, type DkPlayer } from "./shapes";

export function Fighter({ seat }: { seat: 0 | 1 }) {
  const { t } = useWords();
  const { view, names, face, openPiles } = useDkTable();
  const player = view.board.players[seat];
  const printed = face(player.character);
  const trash = () =>
    openPiles({
      title: owned(names[seat], tr("trash", { context: "owned" })),
      piles: [
        { title: tr("Trash"), cards: player.trash },
        { title: tr("Used characters"), cards: player.character_trash },
      ],
    });
  const known = [...knownPiles(player, seat === view.seat), ...nextCharacters(player)];
  const unshown = player.changes.filter(
    ({ stat, amount, lasts }) =>
      amount !== 0 && (stat === "technique-damage" || ["next-round", "whole-game"].includes(lasts)),
  );
  return (
    <section class="fighter">
      <TableCard
        key={view.board.round}
        id={`character ${seat}`}
        reference={player.character}
        kind={player.passes > 0 ? "entering upside-down" : "entering"}
      />
      <div class="gauges">
        <SeatName seat={seat} />
        <Life seat={seat} />
        <p class="chips">
          <Stat name={t("Power")} value={player.power} printed={printed.power!} />
          <Stat name={t("Speed")} value={player.speed} printed={printed.speed!} />
          <span class="chip">
            {t("Hand", { context: "dk" })} <b>{player.hand_size}</b>
            <CardBacks count={player.hand_size} />
          </span>
          {player.boost !== 0 && (
            <span class="chip changed">
              {t("Next technique", { context: "dk" })} <b>{signed(player.boost)}</b>
            </span>
          )}
          <Changes changes={unshown} />
          {player.passes > 0 && <span class="chip changed">{t("Passed")}</span>}
        </p>
      </div>
      <div class="pile-buttons">
        <button class="open-trash" onClick={trash}>
          <small>{t("Trash")}</small>
          {player.trash.length}
        </button>
        {known.length > 0 && (
          <button
            onClick={() =>
              openPiles({
                title: owned(names[seat], tr("cards to come", { context: "owned" })),
                piles: known,
              })
            }
          >
            <small>{t("To come")}</small>
          </button>
        )}
      </div>
    </section>
  );
}

function nextCharacters({ characters, order_known }: DkPlayer): OpenPiles["piles"] {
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

/** The deck as a life bar, with the damage that is being faced hatched on it. */
function Life({ seat }: { seat: 0 | 1 }) {
  const { t } = useWords();
  const { view, fresh, step } = useDkTable();
  const { deck_size, hand_size, trash, played } = view.board.players[seat];
  const all = Math.max(1, deck_size + hand_size + trash.length + played.length);
  // While an effect is asking, the technique has already been answered.
  const threat =
    view.to_move === seat && !view.question ? Math.min(view.board.incoming, deck_size) : 0;
  const sum = (kind: string) =>
    fresh.reduce(
      (n, event) => n + (event.kind === kind && event.seat === seat ? event.cards.length : 0),
      0,
    );
  const change = sum("recover") - sum("damage");
  const share = (cards: number) => ({ width: `${(100 * cards) / all}%` });
  return (
    <div
      class={deck_size * 4 <= all ? "life low" : "life"}
      role="meter"
      aria-label={t("Deck")}
      aria-valuenow={deck_size}
      aria-valuemax={all}
    >
      <span class="count">
        <small>{t("Deck")}</small> <b>{deck_size}</b>
      </span>
      <span class="track" style={{ "--cards": all }}>
        <i style={share(deck_size - threat)} />
        <i class="threat" style={share(threat)} />
      </span>
      {change !== 0 && (
        <b key={step} class={change > 0 ? "change healed" : "change"}>
          {signed(change)}
        </b>
      )}
    </div>
  );
}
