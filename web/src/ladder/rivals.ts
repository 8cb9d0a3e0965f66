import type { GameInfo, LadderRung, Rival } from "../messages";

/** The rival that a seat's bot is, if it is one. */
export const rivalOf = (game: GameInfo | undefined, bot: string | null | undefined) =>
  game?.rivals.find((rival) => rival.bot === bot);

/** The first who has not been beaten. Nobody, at the top of the ladder. */
export const nextRival = (game: GameInfo, rungs: LadderRung[]): Rival | undefined =>
  game.rivals.find((_, place) => rungs[place]?.state === "next");

export const ladderLink = (game: GameInfo, rival?: Rival) =>
  `#/ladder/${game.name}${rival ? `/${rival.number}` : ""}`;

/** Without a rival it leads to whoever is next, which the page need not know yet. */
export const challengeLink = (game: GameInfo, rival?: Rival) =>
  `#/challenge/${game.name}${rival ? `/${rival.number}` : ""}`;

/** A rival's list in the deck builder, as a new deck. */
export const builderLink = (game: GameInfo, rival: Rival, cardSet: string) =>
  `#/decks/${game.name}/${cardSet}/new/${rival.bot}`;

/** The rival among a table's players, if there is one. */
export const rivalAt = (game: GameInfo | undefined, players: { bot: string | null }[]) =>
  players.map(({ bot }) => rivalOf(game, bot)).find(Boolean);
