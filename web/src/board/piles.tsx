import type { ComponentChildren } from "preact";
import { tr } from "../language";
import type { KnownPiles, Translated } from "../messages";
import { owned, useTable, type OpenPiles } from "../table/context";

interface Props {
  seat: 0 | 1;
  /** It follows the player's name in the dialog's title. */
  what: Translated;
  piles: OpenPiles["piles"];
  kind?: string;
  children: ComponentChildren;
}

/** Opens a dialog with some of a player's piles. */
export function PilesButton({ seat, what, piles, kind = "open-trash", children }: Props) {
  const { names, openPiles } = useTable();
  return (
    <button class={kind} onClick={() => openPiles({ title: owned(names[seat], what), piles })}>
      {children}
    </button>
  );
}

/** All that is known of a player's hand and deck, other than one's own hand. */
export function knownPiles(player: KnownPiles, own: boolean): OpenPiles["piles"] {
  const rest = own ? tr("Deck, in some order") : tr("Hand and deck, in some order");
  return [
    { title: tr("Known to be in hand"), cards: own ? [] : player.hand },
    { title: tr("On the deck, top first"), cards: player.on_deck, ordered: true },
    { title: rest, cards: player.unseen ?? [] },
    { title: tr("Under the deck"), cards: player.under_deck, ordered: true },
  ].filter((pile) => pile.cards.length > 0);
}
