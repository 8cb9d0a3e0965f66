import { tr, useWords } from "../language";
import type { Hidden } from "../protocol";
import { useTable, type OpenPiles } from "./context";

/** All that is known of a player's hand and deck, other than one's own hand. */
export function knownPiles(player: Hidden, own: boolean): OpenPiles["piles"] {
  const rest = own ? tr("Deck, in some order") : tr("Hand and deck, in some order");
  return [
    {
      title: tr("Known to be in hand"),
      cards: own ? [] : player.hand,
    },
    {
      title: tr("On the deck, top first"),
      cards: player.on_deck,
      ordered: true,
    },
    { title: rest, cards: player.unseen ?? [] },
    { title: tr("Under the deck"), cards: player.under_deck, ordered: true },
  ].filter((pile) => pile.cards.length > 0);
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** A chip for each lasting change that the board's own figures do not show. */
export function Changes({ changes }: { changes: Hidden["changes"] }) {
  const { say } = useWords();
  const { words } = useTable().game;
  const named = (key: string) => (words[key] ? say(words[key]) : key);
  return (
    <>
      {changes.map(({ stat, amount, word, lasts }) => (
        <span class="chip changed">
          {named(stat)} <b>{word ? named(word) : signed(amount)}</b> {named(lasts)}
        </span>
      ))}
    </>
  );
}
