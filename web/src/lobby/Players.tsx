import { useEffect, useState } from "preact/hooks";
import { tr, useWords } from "../language";
import { Confirm } from "../parts/Confirm";
import { NameField } from "../parts/NameField";
import type { Lobby, Translated } from "../messages";
import type { Send } from "../table/connection";
import { REINVITE } from "../table/live/Reinvite";
import { seatNames } from "../table/seats";

function standing(player: Lobby["players"][number], relayed: boolean): Translated {
  if (!player.seated) return tr("not here yet");
  if (relayed && !player.present) return tr("no answer yet");
  if (player.ready) return tr("✓ ready");
  return player.has_deck ? tr("not ready yet") : tr("choosing a deck");
}

/** Who sits at the table before the deal, and how far each has got. */
export function Players({ lobby, send }: { lobby: Lobby; send: Send }) {
  const { say, t } = useWords();
  const { seat, players } = lobby;
  const [name, setName] = useState(players[seat ?? 0]!.name);
  const [unseating, setUnseating] = useState(false);
  useEffect(() => setUnseating(false), [players[1]!.seated]); // it asked about that person
  const names = seatNames(seat, players);
  const unseat = t("Free that seat");
  return (
    <section class="sheet stack">
      <h2>{t("Players")}</h2>
      <ul class="players" aria-live="polite">
        {players.map((player, at) => (
          <li class={player.ready ? "ready" : ""}>
            <b>{say(names[at]!)}</b>
            {player.seated && !player.present && !lobby.relayed && (
              <span class="chip sign">{t("away")}</span>
            )}
            <span>{say(standing(player, lobby.relayed))}</span>
          </li>
        ))}
      </ul>
      {seat !== null && (
        <NameField
          label={t("Your name")}
          memory="name"
          value={name}
          onChange={setName}
          onDone={(typed) => send({ type: "name", name: typed })}
        />
      )}
      {seat === 0 && players[1]!.seated && (
        <button name="unseat" class="quiet muted" onClick={() => setUnseating(true)}>
          {say(REINVITE)}
        </button>
      )}
      {unseating && players[1]!.seated && (
        <Confirm
          title={say(REINVITE)}
          yes={unseat}
          onYes={() => (send({ type: "unseat", freed: lobby.freed }), setUnseating(false))}
          onClose={() => setUnseating(false)}
        >
          <p>
            {t(
              "For when somebody else has sat down, or your friend has lost their link. That link stops working, their deck is dropped, and you get a new invitation to send.",
            )}
          </p>
        </Confirm>
      )}
    </section>
  );
}
