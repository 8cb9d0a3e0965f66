import { text } from "../language";
import { LEVELS } from "../levels";
import type { Text } from "../protocol";
import type { Kind } from "./shapes";

interface Question {
  title: Text;
  about: Text;
  /** What the number of games counts. */
  counts: Text;
}

export const QUESTIONS: Record<Kind, Question> = {
  match: {
    title: text("Match", "対戦比較"),
    about: text(
      "Which of two decks is stronger? They play many games, and you get the score with its margin of error.",
      "2つのデッキ、強いのはどっち？ 何度も戦わせて、勝率を誤差の幅つきで出します。",
    ),
    counts: text("Games", "対戦数"),
  },
  league: {
    title: text("League", "総当たり戦"),
    about: text(
      "Which deck is best, and which beats which? Each plays every other.",
      "いちばん強いデッキと、デッキどうしの相性を総当たりで調べます。",
    ),
    counts: text("Games for each pairing", "組み合わせごとの対戦数"),
  },
  cards: {
    title: text("Cards", "カードの働き"),
    about: text(
      "Which cards pull their weight? Each is replaced in turn, and the changed deck is played.",
      "本当に役立っているカードは？ 1種類ずつ入れ替えて戦わせ、勝率の変化を測ります。",
    ),
    counts: text("Games for each card", "カードごとの対戦数"),
  },
  optimize: {
    title: text("Optimise", "デッキの改良"),
    about: text(
      "What should change? Many changes are tried, and only a gain that holds up on fresh deals is reported.",
      "どこを変えれば強くなる？ いろいろな入れ替えを試し、新しい配りでも強かった案だけをお知らせします。",
    ),
    counts: text("Games in all, at most", "対戦数の上限"),
  },
  rulings: {
    title: text("Rulings", "ルールの比較"),
    about: text(
      "Does a ruling matter? The same deals are played under each value of a rule option.",
      "取り決めでゲームはどう変わる？ 同じ配りを、ルールだけ変えて戦わせます。",
    ),
    counts: text("Games for each value", "値ごとの対戦数"),
  },
};

export const USUAL_BOT = "normal";
export const BOTS: Record<string, Text> = {
  ...LEVELS,
  greedy: text("Quick but unreliable (greedy)", "高速だが不正確（greedy）"),
};
