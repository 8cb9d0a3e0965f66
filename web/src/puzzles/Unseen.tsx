import { knownPiles } from "../board/piles";
import { tr, useWords } from "../language";
import type { KnownPiles } from "../messages";
import { owned, useTable } from "../table/context";
import { byNumber, identify, TableCard } from "../table/TableCard";

/** The opponent's cards that may be in hand or deck, and the way to both whole lists. */
export function Unseen({ lists }: { lists: string[][] }) {
  const { t } = useWords();
  const { view, near, names, openPiles } = useTable();
  const { players } = view.board as { players: KnownPiles[] };
  const far = near ? 0 : 1;
  const { unseen, hand, hand_size } = players[far]!;
  const cards = [...(unseen ?? [])].sort(byNumber);
  const kinds = [...new Set(cards)];
  const copies = (reference: string) => cards.filter((it) => it === reference).length;
  const known = ([far, near] as const).flatMap((seat) =>
    knownPiles(players[seat]!, seat === near).map((pile) => ({
      ...pile,
      title: owned(names[seat], pile.title),
    })),
  );
  const whole = ([far, near] as const).map((seat) => ({
    title: owned(names[seat], tr("whole list", { context: "owned" })),
    cards: lists[seat]!,
  }));
  const title = tr("Unseen cards and open lists");
  return (
    <section class="unseen-cards" style={{ "--cards": kinds.length + hand.length }}>
      <p>
        {cards.length > 0
          ? t("The opponent's unseen cards: {count}, with {held} in hand", {
              count: cards.length,
              held: hand_size - hand.length,
            })
          : t("The opponent has no unseen cards")}
      </p>
      <div class="hand">
        {identify("unseen", kinds).map((card) => (
          <span key={card.id}>
            <TableCard {...card} />
            {copies(card.reference) > 1 && <b>×{copies(card.reference)}</b>}
          </span>
        ))}
        {identify("shown", hand).map((card) => (
          <span key={card.id}>
            <TableCard {...card} />
            <b>{t("In hand", { context: "puzzle" })}</b>
          </span>
        ))}
      </div>
      <button name="lists" onClick={() => openPiles({ title, piles: [...known, ...whole] })}>
        {t("Lists", { context: "puzzle" })}
      </button>
    </section>
  );
}
