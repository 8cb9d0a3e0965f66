// The card set and the deck that a player takes to the ladder.

import { tr } from "../language";
import type { DeckOnOffer, GameInfo, LadderRung, NewGameOffer, Rival } from "../messages";
import { keep, recall } from "../parts/storage";

// Apart from the other screens' set, which may be one that is still being entered.
export const ladderSet = (game: GameInfo) => recall(`${game.name} ladder set`);
export const keepLadderSet = (game: GameInfo, id: string) => keep(`${game.name} ladder set`, id);
export const keepLadderDeck = (game: GameInfo, id: string) => keep(`${game.name} ladder deck`, id);

/** The one last chosen here, or else for any other game, if it is still on offer. */
export function ladderDeck(game: GameInfo, decks: DeckOnOffer[]): DeckOnOffer | undefined {
  const last = [`${game.name} ladder deck`, `${game.name} deck`].map(recall);
  return last.map((id) => decks.find((it) => it.id === id)).find(Boolean) ?? decks[0];
}

export function deckOf(rival: Rival, cardSet: string): DeckOnOffer {
  if (!cardSet) return { id: rival.bot, name: rival.deck, about: rival.plan };
  const name = tr("{name}'s deck", { context: "rival", name: rival.name });
  return { id: rival.bot, name, about: tr("It is made of the cards in your set.") };
}

/** The offer's decks, and then the lists of the rivals who have been beaten. */
export function withWonDecks(game: GameInfo, offer: NewGameOffer, rungs: LadderRung[]) {
  const won = game.rivals
    .filter((_, place) => rungs[place]?.state === "beaten")
    .filter((rival) => !offer.decks.some((saved) => saved.id === rival.bot));
  return [...offer.decks, ...won.map((rival) => deckOf(rival, offer.card_set))];
}
