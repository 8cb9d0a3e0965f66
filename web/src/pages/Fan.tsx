import type { GameInfo } from "../messages";
import { Card } from "../parts/cards/Card";

export function Fan({ game }: { game: GameInfo }) {
  return (
    <div class="fan" aria-hidden="true">
      {game.cover.map((face) => (
        <Card game={game.name} face={face} />
      ))}
    </div>
  );
}
