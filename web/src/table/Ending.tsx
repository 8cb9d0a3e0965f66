import { useWords } from "../language";
import { rememberRules } from "../pages/agreed";
import { Dialog } from "../parts/Dialog";
import { hasOwnerToken } from "../parts/guests";
import { Afterwards } from "./Afterwards";
import { Asking } from "./Asking";
import type { Connection, Seen } from "./connection";
import { useTable } from "./context";
import { Lost } from "./Notices";

interface Props {
  token: string;
  seen: Seen;
  connection: Connection;
  onClose: () => void;
}

export function Ending({ token, seen, connection, onClose }: Props) {
  const { say, t } = useWords();
  const { view, names, openRule } = useTable();
  const { winner, rule, text } = view.result!;
  const own = seen.seats.length === 1 ? seen.seats[0] : undefined;

  function verdict() {
    if (winner === null) return t("A draw", "引き分け");
    if (own === undefined) return t(`${names[winner]!.en} wins`, `${names[winner]!.ja}の勝ち`);
    return winner === own ? t("You win!", "あなたの勝ち！") : t("You lose", "あなたの負け");
  }
  const won = winner !== null && seen.seats.includes(winner);

  return (
    <Dialog title={t("Game over", "決着")} kind="ending" onClose={onClose}>
      <p class={won ? "verdict won" : "verdict"}>{verdict()}</p>
      <p class="reason">{say(text)}</p>
      <Lost connection={connection} />
      <Asking seen={seen} connection={connection} />
      {!seen.request && <Again seen={seen} connection={connection} />}
      <div class="row afterwards">
        <Afterwards token={token} />
        {rule && (
          <button onClick={() => openRule(rule)}>
            {t("Rule", "ルール")} {rule}
          </button>
        )}
      </div>
    </Dialog>
  );
}

const NEW_GAME = { computer: "play", device: "together", watch: "watch" };

function Again({ seen, connection: { pending, send } }: Pick<Props, "seen" | "connection">) {
  const { t } = useWords();
  const { kind, step, seats, rematch } = seen;
  const ask = (new_decks: boolean) => ({
    "aria-disabled": pending.length > 0,
    onClick: () => send({ type: "ask", kind: "rematch", step, new_decks }),
  });
  if (rematch) {
    return (
      <div class="row">
        <a class="button primary" href={`#/table/${rematch}`}>
          {t("Go to the next game", "次の対戦へ")}
        </a>
      </div>
    );
  }
  if (seats.length === 0 && !(kind === "watch" && hasOwnerToken())) return null;
  const change = t("Change decks", "デッキを変える");
  return (
    <div class="row">
      <button name="rematch" class="primary" {...ask(false)}>
        {kind === "watch" ? t("Watch another", "もう一度観戦") : t("Rematch", "もう一度")}
      </button>
      {kind === "friend" ? (
        <button name="new-decks" {...ask(true)}>
          {change}
        </button>
      ) : (
        hasOwnerToken() && (
          <a
            class="button"
            href={`#/${NEW_GAME[kind]}/${seen.game}`}
            onClick={() => rememberRules(seen.game, seen.rules)}
          >
            {change}
          </a>
        )
      )}
    </div>
  );
}
