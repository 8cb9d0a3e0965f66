import { tr } from "../language";
import type { GameStanding, Score, Translated } from "../messages";

export type Reason = GameStanding["unrated"][number];

const WHY: Record<Reason, Translated> = {
  hint: tr("Unrated: a hint was used."),
  "take-back": tr("Unrated: a move was taken back."),
  adjustment: tr("Unrated: the game was adjusted by hand."),
  "search-cut-short": tr("Unrated: the rival ran out of thinking time on this device."),
  level: tr("Unrated: only games against rivals are rated."),
  friend: tr("Unrated: a friend's strength has not been measured."),
  set: tr("Unrated: the rivals were measured with the built-in cards only."),
  rules: tr("Unrated: the rivals were measured under the standard rules only."),
  repeat: tr("Unrated: another copy of this game was finished first."),
};

/** The first reason is enough, since the game would be unrated without the others. */
export const whyUnrated = (reasons: Reason[]) => reasons[0] && WHY[reasons[0]];

export const signed = (change: number) =>
  `${change > 0 ? "+" : change < 0 ? "−" : "±"}${Math.abs(change)}`;

export const gamesIn = ({ wins, losses, draws }: Score) => wins + losses + draws;

export function scoreText({ wins, losses, draws }: Score): Translated {
  return draws > 0
    ? tr("{wins} won, {losses} lost, {draws} drawn", { wins, losses, draws })
    : tr("{wins} won, {losses} lost", { wins, losses });
}

export const recordLink = (game: string) => `#/record/${game}`;
