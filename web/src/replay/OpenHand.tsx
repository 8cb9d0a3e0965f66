import { text, useWords } from "../language";
import { owned, useTable } from "../table/context";
import { byNumber, identify, TableCard } from "../table/TableCard";
import type { HiddenCards } from "./reel";

/** A player's hand face up, and the way to their other hidden cards. */
export function OpenHand({ seat, cards }: { seat: 0 | 1; cards: HiddenCards }) {
  const { say, t } = useWords();
  const { names, openPiles } = useTable();
  const open = () =>
    openPiles({
      title: owned(names[seat], "face-down cards", "伏せられたカード"),
      piles: cards.piles.map(({ title, cards }) => ({
        title: text(`${title.en}, from the top`, `${title.ja}（上から順）`),
        cards,
        ordered: true,
      })),
    });
  return (
    <section class="hand open-hand" aria-label={say(owned(names[seat], "hand", "手札"))}>
      {identify(`open ${seat}`, [...cards.hand].sort(byNumber)).map((card) => (
        <TableCard key={card.id} {...card} />
      ))}
      <button class="peek" onClick={open}>
        {t("Deck", "デッキ")}
      </button>
    </section>
  );
}
