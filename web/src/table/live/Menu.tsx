import { useState } from "preact/hooks";
import { AdjustDialog } from "../../adjust/AdjustDialog";
import { useWords } from "../../language";
import { PrivateLink, WatchLink } from "../../lobby/Links";
import { Confirm } from "../../parts/Confirm";
import { Dialog } from "../../parts/Dialog";
import { hasOwnerToken } from "../../parts/owner";
import { ON_SITE } from "../../onSite";
import { UnratedWarning, useRated } from "../../record/Warning";
import { TableRelays } from "../../site/friends/lazy";
import { replayLink } from "./Afterwards";
import { SHOWED_CARD } from "./Requests";
import type { Connection, Seen } from "../connection";
import { useTable } from "../context";
import { Lost } from "./Notices";
import type { Pace } from "./pace";
import { REINVITE, Reinvite } from "./Reinvite";
import { reinvitations } from "./Reinvited";

type Task = "take-back" | "adjust" | "concede" | "private" | "watch" | "reinvite" | "relays";

interface Props {
  token: string;
  seen: Seen;
  connection: Connection;
  pace: Pace;
  onClose: () => void;
}

/** All that a player can do at a table besides a move. */
export function Menu({ token, seen, connection, pace, onClose }: Props) {
  const { lost, pending, send } = connection;
  const { say, t } = useWords();
  const { game } = useTable();
  const [task, setTask] = useState<Task>();
  const { step, view, kind, take_back: takeBack, spectators } = seen;
  const rated = useRated(token, seen.players);
  const playing = seen.seats.length > 0 && !view.result;
  const finish: Connection["send"] = (message) => {
    send(message);
    onClose();
  };
  const askBack = () => finish({ type: "ask", kind: "take-back", step });
  const free = pending.length === 0;
  // The computer's moves go without saying.
  const toConfirm = rated || takeBack?.showed_card || (takeBack?.theirs_too && kind !== "computer");
  const labels: Record<Task, string> = {
    "take-back": kind === "friend" ? t("Ask to take back a move") : t("Take back a move"),
    adjust: t("Adjust by hand"),
    concede: t("Concede"),
    private: t("Continue in another browser"),
    watch: t("Invite spectators"),
    reinvite: say(REINVITE),
    relays: t("Relays"),
  };

  switch (task) {
    case "take-back":
      return (
        <Confirm
          key={step}
          title={labels[task]}
          yes={kind === "friend" ? t("Ask") : t("Take it back")}
          onYes={askBack}
          onClose={onClose}
        >
          {takeBack && <p>{say(takeBack.text)}</p>}
          {takeBack?.showed_card && <p class="warning">⚠ {say(SHOWED_CARD)}</p>}
          {rated && <UnratedWarning />}
          {kind === "friend" && <p>{t("Your opponent is told so too.")}</p>}
        </Confirm>
      );
    case "adjust":
      return (
        <AdjustDialog
          token={token}
          rated={rated}
          onPropose={(adjustment, step) => send({ type: "ask", kind: "adjust", step, adjustment })}
          onClose={onClose}
        />
      );
    case "concede":
      return (
        <Confirm
          title={t("Concede this game?")}
          yes={labels[task]}
          onYes={() => finish({ type: "concede" })}
          onClose={onClose}
        >
          <p>{t("The game ends now, and you lose it.")}</p>
        </Confirm>
      );
    case "reinvite":
      return <Reinvite token={token} seen={seen} connection={connection} onClose={onClose} />;
    case "relays":
      return ON_SITE ? <TableRelays token={token} onClose={onClose} /> : null;
    case "private":
    case "watch":
      return (
        <Dialog key={task} title={labels[task]} onClose={onClose}>
          {task === "watch" ? <WatchLink token={seen.watch} /> : <PrivateLink token={token} />}
        </Dialog>
      );
  }

  const item = (name: Task, usable = true, act = () => setTask(name)) => (
    <button name={name} aria-disabled={!usable} onClick={() => usable && act()}>
      {labels[name]}
    </button>
  );
  return (
    <Dialog title={t("Menu")} kind="menu" onClose={onClose}>
      <Lost connection={connection} elsewhere />
      {playing && (
        <>
          {item("take-back", free && !!takeBack, toConfirm ? undefined : askBack)}
          {game.adjustable && item("adjust", free && !lost)}
          {item("concede", free)}
          <hr />
          {kind === "computer" && (
            <button name="automatic" aria-pressed={pace.automatic} onClick={pace.toggleAutomatic}>
              {t("Only moves play themselves")}
            </button>
          )}
        </>
      )}
      <a class="button" href={replayLink(token)}>
        {view.result ? t("Replay") : t("Replay the game so far")}
      </a>
      {/* On the site, a table's links lead nowhere but in this browser. */}
      {ON_SITE ? (
        seen.relayed && item("relays")
      ) : (
        <>
          {seen.seats.length > 0 && item("private")}
          {playing && kind === "friend" && seen.seats[0] === 0 && item("reinvite", !lost)}
          {item("watch")}
        </>
      )}
      {seen.reinvited > 0 && <p class="muted">{say(reinvitations(seen))}</p>}
      {spectators > 0 && <p class="muted">{t("Watching now: {spectators}", { spectators })}</p>}
      {hasOwnerToken() && (
        <a class="button" href="#/games">
          {t("Your games")}
        </a>
      )}
      <p class="muted">{t("Every move is saved. You can close this page and come back.")}</p>
    </Dialog>
  );
}
