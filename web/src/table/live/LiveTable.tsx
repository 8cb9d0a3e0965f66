import "./live.css";
import { useState } from "preact/hooks";
import { Hint } from "../../coach/Hint";
import { useLastTable } from "../../home/lastTable";
import { Greeting } from "../../ladder/Greeting";
import { rivalAt } from "../../ladder/rivals";
import { tr, useWords } from "../../language";
import { presentationOf } from "../../board/presentation";
import { hasOwnerToken } from "../../parts/owner";
import type { GameInfo } from "../../messages";
import { ON_SITE } from "../../onSite";
import { Delivery } from "../../site/friends/lazy";
import { isAsked, useRematch } from "./Requests";
import type { Connection, Seen } from "../connection";
import { TableCover, useHolder } from "../Cover";
import { Ending } from "./Ending";
import { Menu } from "./Menu";
import { Notices, sending } from "./Notices";
import { usePace } from "./pace";
import { caption, namesAt } from "../seats";
import { useGameSounds } from "./sounds";
import { Table } from "../Table";
import { useCue } from "./title";

const AWAY = tr("away");

interface Props {
  token: string;
  game: GameInfo;
  seen: Seen;
  connection: Connection;
}

/** A game that is being played, or watched as it is played. */
export function LiveTable({ token, game, seen, connection }: Props) {
  const { say, t } = useWords();
  const { step, view, kind, seats, players } = seen;
  const { lost, pending, refusal, send } = connection;
  const pace = usePace(seen, connection, presentationOf(game.name).lingering);
  const [menuOpen, setMenuOpen] = useState(false);
  const holder = useHolder(seen, pace.settled && !menuOpen, connection);
  const [endingClosedAt, closeEndingAt] = useState<number>();
  const [marked, mark] = useState<string>();
  useRematch(seen);
  useLastTable(token, !view.result && seats.length > 0);
  useGameSounds(seen, pace.settled);

  const asked = isAsked(seen);
  const toMove = seats.length === 1 && view.to_move === seats[0];
  useCue(asked ? t("Your answer") : toMove && t("Your turn", { context: "live table" }));

  if (holder.covered) return <TableCover seen={seen} connection={connection} holder={holder} />;

  const move = (move: string) => send({ type: "move", step, move });
  const names = namesAt(seen);
  const rival = rivalAt(game, players);
  const asking = seen.request !== null && !asked;
  const awaited = !toMove || pending.length > 0 || asking;
  const waits = awaited && !view.result && !asked;
  const both = <T,>(of: (seat: 0 | 1) => T): [T, T] => [of(0), of(1)];
  const isAway = (seat: number) => kind === "friend" && !lost && !players[seat]!.present;
  function prompt(): string | undefined {
    if (pending[0]) return say(sending(pending[0], lost));
    if (view.to_move === null) return undefined;
    const who = say(names[view.to_move]!);
    if (seen.relayed && !toMove) return t("Waiting for {other}…", { other: who });
    if (holder.waiting) return t("{who} is next.", { who });
    if (seen.invite && view.to_move === 1 && isAway(1))
      return t("Waiting for {names} to open the invitation, which is in the menu.", {
        names: say(names[1]),
      });
    if (isAway(view.to_move)) return t("{who} is away. The game will wait.", { who });
  }

  return (
    <Table
      game={game}
      scene={seen}
      rules={seen.rules}
      names={names}
      bots={players.map((it) => it.bot)}
      captions={both((seat) => caption(players[seat]!.bot, seen.lineup.decks[seat]))}
      signs={both((seat) => (isAway(seat) ? AWAY : undefined))}
      remark={seen.cut_short ? t("search cut short") : undefined}
      home={hasOwnerToken() ? "#/" : null}
      prompt={prompt()}
      refusal={refusal?.rule ? refusal : undefined}
      onMove={pending.length > 0 ? undefined : move}
      automaticMs={seen.automatic && !lost && !refusal ? pace.automaticMs : undefined}
      fast={pace.fast}
      marked={marked}
      bar={
        view.result ? (
          <button class="quiet" onClick={() => closeEndingAt(undefined)}>
            {t("Result")}
          </button>
        ) : pace.withComputer ? (
          <button class="quiet" aria-pressed={pace.fast} onClick={pace.toggleFast}>
            {t("Fast")}
          </button>
        ) : (
          seats.length === 0 && <span class="chip">{t("Watching")}</span>
        )
      }
      onMenu={() => setMenuOpen(true)}
      above={<Notices token={token} seen={seen} connection={connection} />}
      buttons={
        <>
          {kind === "computer" && <Hint token={token} step={step} onMark={mark} onMove={move} />}
          {kind === "watch" && !view.result && (
            <button class="plain" onClick={pace.togglePause}>
              {pace.paused ? t("Resume", { context: "live table" }) : t("Pause")}
            </button>
          )}
          {ON_SITE && seen.relayed && awaited && (
            <Delivery
              token={token}
              waiting={waits}
              unsaved={pending.length > (seen.sending?.length ?? 0)}
            />
          )}
          {holder.waiting && (
            <button name="hand-over" onClick={() => holder.hold(null)}>
              {t("Cover my hand")}
            </button>
          )}
        </>
      }
    >
      {rival && <Greeting game={game} rival={rival} step={step} />}
      {menuOpen && (
        <Menu
          token={token}
          seen={seen}
          connection={connection}
          pace={pace}
          onClose={() => setMenuOpen(false)}
        />
      )}
      {view.result && pace.settled && endingClosedAt !== step && (
        <Ending
          token={token}
          seen={seen}
          connection={connection}
          onClose={() => closeEndingAt(step)}
        />
      )}
    </Table>
  );
}
