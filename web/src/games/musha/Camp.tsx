import { tr, useWords } from "../../language";
import type { Text } from "../../protocol";
import { owned } from "../../table/context";
import { Changes, knownPiles, signed } from "../../table/hidden";
import { SeatName } from "../../table/SeatName";
import { identify, TableCard } from "../../table/TableCard";
import { sideOf, type Side } from "./battle";
import { useMushaTable, type Combo } from "./shapes";

const SLOTS = [0, 1, 2, 3];
const MOST_PIPS = 5;
const PHONE_COMBOS = 3; // board.css hides the rest

/** One player's half of the field. The far one is the same, laid out in mirror. */
export function Camp({ seat }: { seat: 0 | 1 }) {
  const { t } = useWords();
  const { view, events, near } = useMushaTable();
  const { board } = view;
  const side = sideOf(seat, board, events);
  const where = seat === near ? "near" : "far";
  const waiting = identify(`sortie ${seat}`, side.sortie);
  return (
    <section class={`camp ${where} ${side.outcome ?? ""}`}>
      <Standing seat={seat} />
      <div class="sortie" role="group" aria-label={t("Sortie slots")}>
        {waiting.map((card) => (
          <TableCard
            key={card.id}
            {...card}
            zone={seat === view.seat ? "sortie" : undefined}
            kind={`from-${where}`}
          />
        ))}
        {SLOTS.slice(waiting.length).map((slot) => (
          <div key={slot} class="slot">
            {t("Sortie")}
          </div>
        ))}
      </div>
      <div class="areas" role="group" aria-label={t("Battle areas")}>
        {side.battle.map((reference, area) => {
          const next = board.phase === "battle" && board.area === area && view.to_move === seat;
          return (
            <div class={next ? "slot next" : "slot"}>
              {reference && (
                <TableCard
                  id={`area ${seat} ${area}`}
                  reference={reference}
                  kind={`from-${where}`}
                />
              )}
              {reference && side.attributes[area] && <b class="became">{side.attributes[area]}</b>}
              {side.entered[area] === "pass" && t("Pass")}
              {side.entered[area] === "special" && <b class="cry">{t("Special!")}</b>}
            </div>
          );
        })}
      </div>
      <Total side={side} />
      <Combos side={side} />
      <p class="lasting">
        <Changes changes={side.lasting} />
      </p>
    </section>
  );
}

function Standing({ seat }: { seat: 0 | 1 }) {
  const { t } = useWords();
  const { view, names, openPiles } = useMushaTable();
  const { wins_needed, turn_player, players } = view.board;
  const player = players[seat];
  const open = () =>
    openPiles({
      title: owned(names[seat], tr("piles", { context: "owned" })),
      piles: [
        { title: tr("Discard pile"), cards: player.discard },
        ...knownPiles(player, seat === view.seat),
      ],
    });
  const score = `${player.wins} / ${wins_needed}`;
  return (
    <div class="standing">
      <SeatName seat={seat} />
      <p class="wins">
        <span role="img" aria-label={t("Wins: {score}", { score })}>
          {wins_needed > MOST_PIPS
            ? `★ ${score}`
            : "★".repeat(player.wins) + "☆".repeat(wins_needed - player.wins)}
        </span>
        {turn_player === seat && (
          <small class="leads" title={t("Turn player")}>
            {t("Leads")}
          </small>
        )}
      </p>
      <button class="open-trash" onClick={open}>
        {[
          [t("Hand", { context: "dk" }), player.hand_size],
          [t("Deck"), player.deck_size],
          [t("Discard"), player.discard.length],
        ].map(([name, count]) => (
          <span>
            <small>{name}</small>
            {count}
          </span>
        ))}
      </button>
    </div>
  );
}

function Total({ side }: { side: Side }) {
  const { t } = useWords();
  const stamps = { won: t("Won"), lost: t("Lost"), tied: t("Tie") };
  return (
    <div class="total">
      <small>{t("Soul")}</small>
      <b key={side.total}>{side.total}</b>
      {side.effects !== 0 && (
        <small>
          {t("effects")} {signed(side.effects)}
        </small>
      )}
      {side.outcome && <span class="stamp">{stamps[side.outcome]}</span>}
    </div>
  );
}

/** Made combos, and those still in reach with a dot for each card already in the battle. */
function Combos({ side }: { side: Side }) {
  const { say, t } = useWords();
  const { game, openPiles } = useMushaTable();
  const named = side.combos
    .map((combo) => ({ ...combo, name: game.words[combo.combo]! }))
    .sort((one, other) => Number(other.scoring) - Number(one.scoring));
  const open = () =>
    openPiles({
      title: tr("Combos made or in reach"),
      piles: named.map(({ name, bonus, cards }) => ({
        title: tr("{name} +{bonus}", { name, bonus }),
        cards,
      })),
    });
  if (named.length === 0) {
    return <p class="combos none">{t("No combo")}</p>;
  }
  return (
    <button class="combos" onClick={open}>
      {fitted(named).map(({ name, bonus, placed, scoring }) => (
        <span class={scoring ? "scoring" : ""}>
          {say(name)} +{bonus} <i>{scoring ? "✓" : "●".repeat(placed) + "○".repeat(3 - placed)}</i>
        </span>
      ))}
    </button>
  );
}

/** Scoring combos that a phone has no line for share one, so that the total's parts all show. */
function fitted(combos: (Combo & { name: Text })[]) {
  const rest = combos.filter((it) => it.scoring).slice(PHONE_COMBOS - 1);
  if (rest.length < 2) return combos;
  const name = tr("{count} more", { context: "musha", count: rest.length });
  const bonus = rest.reduce((sum, it) => sum + it.bonus, 0);
  return [...combos.slice(0, PHONE_COMBOS - 1), { ...rest[0]!, name, bonus }];
}
