import { rivalOf } from "../ladder/rivals";
import { same, tr } from "../language";
import type { GameInfo, ListedGame, Translated } from "../messages";
import { levelOf, seatNames } from "../table/seats";

export function namesOf({ seat, players }: ListedGame, game?: GameInfo): Translated[] {
  return seatNames(seat, players).map((name, at) => {
    const bot = players[at]?.bot;
    if (!bot) return name;
    return rivalOf(game, bot)?.name ?? tr("Computer ({level})", { level: levelOf(bot) });
  });
}

export function standing(listed: ListedGame, game?: GameInfo): Translated {
  const { status, seat, to_move, winner } = listed;
  if (listed.asked) return tr("Waiting for your answer");
  if (listed.elsewhere && status !== "finished") return tr("Goes on at another device");
  if (status === "lobby") return tr("Not dealt yet");
  const at = status === "finished" ? winner : to_move;
  if (at === null) return status === "finished" ? tr("A draw") : same("");
  const name = rivalOf(game, listed.players[at]?.bot)?.name ?? seatNames(seat, listed.players)[at]!;
  if (status === "playing") {
    return at === seat ? tr("Your turn") : tr("{name} to move", { name });
  }
  if (seat === null) return tr("{name} won", { name });
  return at === seat ? tr("You won") : tr("You lost");
}

/** Whether the standing is the owner's win, or waits for them. */
export function isLit({ asked, seat, status, winner, elsewhere, to_move }: ListedGame): boolean {
  const mover = elsewhere ? null : to_move;
  return asked || (seat !== null && seat === (status === "finished" ? winner : mover));
}
