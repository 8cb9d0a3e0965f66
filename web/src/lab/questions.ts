import { tr } from "../language";
import { LEVELS } from "../levels";
import type { LabQuestion, Translated } from "../messages";

export type Kind = LabQuestion["kind"];

interface Question {
  title: Translated;
  about: Translated;
  /** What the number of games counts. */
  counts: Translated;
}

export const QUESTIONS: Record<Kind, Question> = {
  match: {
    title: tr("Match"),
    about: tr(
      "Which of two decks is stronger? They play many games, and you get the score with its margin of error.",
    ),
    counts: tr("Games"),
  },
  league: {
    title: tr("League"),
    about: tr("Which deck is best, and which beats which? Each plays every other."),
    counts: tr("Games for each pairing"),
  },
  cards: {
    title: tr("Cards"),
    about: tr(
      "Which cards pull their weight? Each is replaced in turn, and the changed deck is played.",
    ),
    counts: tr("Games for each card"),
  },
  optimize: {
    title: tr("Optimise"),
    about: tr(
      "What should change? Many changes are tried, and only a gain that holds up on fresh deals is reported.",
    ),
    counts: tr("Games in all, at most"),
  },
  rulings: {
    title: tr("Rulings"),
    about: tr("Does a ruling matter? The same deals are played under each value of a rule option."),
    counts: tr("Games for each value"),
  },
};

export const USUAL_BOT = "normal";
export const BOTS: Record<string, Translated> = {
  ...LEVELS,
  greedy: tr("Quick but unreliable (greedy)", { context: "lab" }),
};
