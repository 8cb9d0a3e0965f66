import { useState } from "preact/hooks";
import { openTable, problemsOf, tablePath } from "../api";
import { useWords } from "../language";
import { Dialog } from "../parts/Dialog";
import { ProblemList } from "../parts/ProblemList";
import type { Order, Text } from "../protocol";
import { useTable } from "./context";

interface Props {
  token: string;
  order: Order;
  onClose: () => void;
}

export function Ending({ token, order, onClose }: Props) {
  const { say, t } = useWords();
  const { game, view, names, openRule } = useTable();
  const [problems, setProblems] = useState<Text[]>([]);
  const { winner, rule, text } = view.result!;

  function verdict() {
    if (winner === null) return t("A draw", "引き分け");
    if (view.seat === null) return t(`${names[winner]!.en} wins`, `${names[winner]!.ja}の勝ち`);
    return winner === view.seat ? t("You win!", "あなたの勝ち！") : t("You lose", "あなたの負け");
  }
  const again = () => openTable(order).catch((error) => setProblems(problemsOf(error)));

  return (
    <Dialog title={t("Game over", "決着")} kind="ending" onClose={onClose}>
      <p class={winner === view.seat ? "verdict won" : "verdict"}>{verdict()}</p>
      <p class="reason">{say(text)}</p>
      <ProblemList problems={problems} />
      <div class="row">
        <button class="primary" onClick={() => void again()}>
          {view.seat === null ? t("Watch another", "もう一度観戦") : t("Play again", "もう一度")}
        </button>
        <a class="button" href={`#/${view.seat === null ? "watch" : "play"}/${game.name}`}>
          {t("Change decks", "デッキを変える")}
        </a>
      </div>
      <div class="row">
        <button class="quiet" onClick={() => openRule(rule)}>
          {t("Rule", "ルール")} {rule}
        </button>
        <a class="button quiet" href={`${tablePath(token)}/saved`} download>
          {t("Save this game", "記録を保存")}
        </a>
      </div>
    </Dialog>
  );
}
