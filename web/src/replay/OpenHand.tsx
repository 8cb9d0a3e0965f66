import { tr, useWords } from "../language";
import type { RevealedCards } from "../messages";
import { owned, useTable } from "../table/context";
import { byNumber, identify, TableCard } from "../table/TableCard";

/** A player's hand face up, and the way to their other hidden cards. */
export function OpenHand({ seat, cards }: { seat: 0 | 1; cards: RevealedCards }) {
  const { say, t } = useWords();
  const { names, openPiles } = useTable();
  const open = () =>
    openPiles({
      title: owned(names[seat], tr("face-down cards", { context: "owned" })),
      piles: cards.piles.map(({ title, cards }) => ({
        title: tr("{title}, from the top", { title }),
        cards,
        ordered: true,
      })),
    });
  return (
    <section
      class="hand open-hand"
      style={{ "--cards": cards.hand.length }}
      aria-label={say(owned(names[seat], tr("hand", { context: "owned" })))}
    >
      {identify(`hand ${seat}`, [...cards.hand].sort(byNumber)).map((card) => (
        <TableCard key={card.id} {...card} seat={seat} />
      ))}
      <button class="peek" onClick={open}>
        {t("Deck")}
      </button>
    </section>
  );
}
