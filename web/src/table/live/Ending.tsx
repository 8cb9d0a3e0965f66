import { RivalEnding } from "../../ladder/RivalEnding";
import { rivalOf } from "../../ladder/rivals";
import { useWords } from "../../language";
import { rememberRules } from "../../pages/agreed";
import { Dialog } from "../../parts/Dialog";
import { hasOwnerToken } from "../../parts/owner";
import { RatingChange } from "../../record/RatingChange";
import { Afterwards } from "./Afterwards";
import { ON_SITE } from "../../onSite";
import { Delivery } from "../../site/friends/lazy";
import { Checked } from "../../history/Checked";
import { Requests } from "./Requests";
import type { Connection, Seen } from "../connection";
import { useTable } from "../context";
import { Lost } from "./Notices";

interface Props {
  token: string;
  seen: Seen;
  connection: Connection;
  onClose: () => void;
}

export function Ending({ token, seen, connection, onClose }: Props) {
  const { say, t } = useWords();
  const { game, view, names, openRule } = useTable();
  const { winner, rule, text } = view.result!;
  const own = seen.seats.length === 1 ? seen.seats[0] : undefined;

  function verdict() {
    if (winner === null) return t("A draw");
    if (own === undefined) return t("{name} wins", { name: names[winner] });
    return winner === own ? t("You win!") : t("You lose");
  }
  const asking = connection.pending.length > 0 || (!!seen.request && seen.request.seat === own);
  const won = winner !== null && seen.seats.includes(winner);
  const isOwners = own !== undefined && hasOwnerToken();
  const rival = isOwners ? rivalOf(game, seen.players[1 - own]!.bot) : undefined;

  return (
    <Dialog title={t("Game over")} kind="ending" onClose={onClose}>
      <p class={won ? "verdict won" : "verdict"}>{verdict()}</p>
      <p class="reason">{say(text)}</p>
      {seen.kind === "computer" && own !== undefined && <RatingChange token={token} />}
      <Checked check={seen.check} />
      {ON_SITE && seen.relayed && <Delivery token={token} waiting={asking} />}
      <Lost connection={connection} />
      <Requests seen={seen} connection={connection} />
      {rival ? (
        <RivalEnding token={token} game={game} rival={rival} won={winner === null ? null : won} />
      ) : (
        !seen.request && <Again seen={seen} connection={connection} />
      )}
      <div class="row afterwards">
        <Afterwards token={token} />
        {rule && (
          <button onClick={() => openRule(rule)}>
            {t("Rule")} {rule}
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
          {t("Go to the next game")}
        </a>
      </div>
    );
  }
  if (seats.length === 0 && !(kind === "watch" && hasOwnerToken())) return null;
  const change = t("Change decks");
  return (
    <div class="row">
      <button name="rematch" class="primary" {...ask(false)}>
        {kind === "watch" ? t("Watch another") : t("Rematch")}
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
